#pragma once

#include "library/rd-endgames.h"
#include "ui/pages/train/rd-train-screen.h"

G_BEGIN_DECLS

/* Runs of one endgame, after the making of its table, which goes on only as long as the screen exists. */
#define RD_TYPE_ENDGAME_SCREEN (rd_endgame_screen_get_type ())
G_DECLARE_FINAL_TYPE (RdEndgameScreen, rd_endgame_screen, RD, ENDGAME_SCREEN, RdTrainScreen)

GtkWidget *rd_endgame_screen_new (RdLibrary *library, const RdEndgameInfo *info);

G_END_DECLS
