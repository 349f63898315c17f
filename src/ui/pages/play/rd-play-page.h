#pragma once

#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* Plays the library's current game. It only connects its parts, each of which follows its controller. */
#define RD_TYPE_PLAY_PAGE (rd_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayPage, rd_play_page, RD, PLAY_PAGE, RdPage)

G_END_DECLS
