#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Shows the library's current game. It only connects its parts, each of which follows an RdPlayer. */
#define RD_TYPE_PLAY_PAGE (rd_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayPage, rd_play_page, RD, PLAY_PAGE, GtkBox)

/* Call it once, before the library has a current game. The page adds its actions to @window, and takes
 * its keys from there while it is showing. */
void rd_play_page_set_up (RdPlayPage *self, RdLibrary *library, GtkApplicationWindow *window);

G_END_DECLS
