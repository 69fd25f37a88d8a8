/* Stands in for libGL.so.1 and drops what a graphics card would do or hold: drawing, showing a frame, and
   the pixels of textures. On a software renderer these cost far more than the game. The engine still
   prepares every frame and makes every call. */
#include <string.h>

typedef void (*Function)(void);
typedef void (*TexImage)(unsigned, int, int, int, int, int, unsigned, unsigned, const void *);
Function glXGetProcAddressARB(const char *name);

static void nothing(void) {}

void glXSwapBuffers(void) {}

static void one_texel(unsigned target, int level, int storage, int width, int height, int border,
                      unsigned format, unsigned type, const void *pixels) {
    TexImage real = (TexImage)glXGetProcAddressARB("glTexImage2D");
    real(target, level, storage, 1, 1, border, format, type, pixels);
}

Function glXGetProcAddress(const char *name) {
    int draws = !strncmp(name, "glDrawElements", 14) || !strncmp(name, "glDrawArrays", 12) ||
                !strcmp(name, "glClear") || !strncmp(name, "glClearBuffer", 13) ||
                !strcmp(name, "glBlitFramebuffer") || !strcmp(name, "glXSwapBuffers");
    if (!strcmp(name, "glTexImage2D")) return (Function)one_texel;
    return draws ? nothing : glXGetProcAddressARB(name);
}
