#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Composes the header, the bars and the pages. */
#define RD_TYPE_WINDOW (rd_window_get_type ())
G_DECLARE_FINAL_TYPE (RdWindow, rd_window, RD, WINDOW, AdwApplicationWindow)

/* @library must have a current game before the window is shown. */
RdWindow *rd_window_new (GtkApplication *application, RdLibrary *library);

/* Imports each GFile in the background, and then shows the last game. */
void rd_window_import_files (RdWindow *self, GPtrArray *files);

/* "play", "train", "games" or "scores". */
void rd_window_show_page (RdWindow *self, const char *name);

G_END_DECLS
