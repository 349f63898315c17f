#pragma once

#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* An overview, and over it the screens that it leads to. They ask for each other by the actions train.back,
 * train.open-lesson (u cause), train.choose-endgame and train.practice, which starts a round of the lesson
 * that is showing, or else of the player's mistakes. */
#define RD_TYPE_TRAIN_PAGE (rd_train_page_get_type ())
G_DECLARE_FINAL_TYPE (RdTrainPage, rd_train_page, RD, TRAIN_PAGE, RdPage)

G_END_DECLS
