/* Stands in for libGL.so.1 and drops every call that a frame makes, so that what is left is the time of the game and
   the engine. Shaders are still compiled. Each frame's milliseconds of processor time are written to the file
   that FRAME_TIMES names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void (*Function)(void);
Function glXGetProcAddressARB(const char *name);

/* The beginnings of their names. */
static const char *DROPPED[] = {
    "glActiveTexture", "glBind", "glBlend", "glBlit", "glBufferData", "glBufferSubData", "glClear", "glColorMask",
    "glCompressedTex", "glCullFace", "glDepth", "glDisable", "glDraw", "glEnable", "glFinish", "glFlush",
    "glFramebuffer", "glGenerateMipmap", "glPixelStore", "glPolygonMode", "glReadBuffer", "glReadPixels", "glScissor",
    "glStencil", "glTex", "glUniform1", "glUniform2", "glUniform3", "glUniform4", "glUseProgram", "glVertexAttrib",
    "glViewport",
};

static void nothing(void) {}

static unsigned framebuffer_complete(void) { return 0x8CD5; }

void glXSwapBuffers(void) {
    static FILE *frames;
    static double before;
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    double now = time.tv_sec * 1e3 + time.tv_nsec / 1e6;
    if (!frames) frames = fopen(getenv("FRAME_TIMES"), "w");
    fprintf(frames, "%.2f\n", now - before);
    before = now;
}

Function glXGetProcAddress(const char *name) {
    for (unsigned index = 0; index < sizeof DROPPED / sizeof *DROPPED; index++)
        if (!strncmp(name, DROPPED[index], strlen(DROPPED[index]))) return nothing;
    if (!strcmp(name, "glCheckFramebufferStatus")) return (Function)framebuffer_complete;
    return glXGetProcAddressARB(name);
}
