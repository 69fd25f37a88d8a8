/* Stands in for libGL.so.1 and drops the calls that draw, which on a software renderer cost far more than
   the game. The engine still prepares and uploads every frame. */
#include <string.h>

typedef void (*Function)(void);
Function glXGetProcAddressARB(const char *name);

static void nothing(void) {}

Function glXGetProcAddress(const char *name) {
    int draws = !strncmp(name, "glDrawElements", 14) || !strncmp(name, "glDrawArrays", 12) ||
                !strcmp(name, "glClear") || !strncmp(name, "glClearBuffer", 13) ||
                !strcmp(name, "glBlitFramebuffer");
    return draws ? nothing : glXGetProcAddressARB(name);
}
