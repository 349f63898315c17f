#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Some of GTK's choices can be made only through the environment, which our children must not inherit. */

/* Sets a variable that is not set yet. Call it before any thread starts. */
void rd_environment_set_for_startup (const char *name, const char *value);

/* Unsets one of those variables, or for NULL all of them. Other threads may be running. */
void rd_environment_restore (const char *name);

G_END_DECLS
