#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* With no GPU, GTK loads an OpenGL that runs on the CPU, which starts later, takes far more memory and
 * draws no faster than cairo. This turns it off there, unless the user has set how GTK or OpenGL draws.
 * It changes the environment, so call it before GTK and any thread start. @devices is normally /dev. */
void rd_renderer_avoid_software_gl (const char *devices);

/* cairo hands each frame to X in shared memory, and takes more until it hears that X has read the last.
 * This has a realized @window ask before each frame. */
void rd_renderer_reuse_frame_memory (GtkNative *window);

G_END_DECLS
