#pragma once

#include "library/rd-round.h"
#include "ui/pages/train/rd-train-screen.h"

G_BEGIN_DECLS

/* A round of exercises: each position, then its verdict, and at the end a summary. */
#define RD_TYPE_ROUND_SCREEN (rd_round_screen_get_type ())
G_DECLARE_FINAL_TYPE (RdRoundScreen, rd_round_screen, RD, ROUND_SCREEN, RdTrainScreen)

/* With no @lesson, it is of the player's own mistakes. Fails if the round cannot be read or is empty. */
GtkWidget *rd_round_screen_new (RdLibrary *library, const RdLesson *lesson, GError **error);

G_END_DECLS
