#pragma once

#include <adwaita.h>

#include "ui/model/rd-game-controller.h"

G_BEGIN_DECLS

/* Puts a controller's question and gives it the answer. No key that plays the game can answer it. */
#define RD_TYPE_QUESTION_DIALOG (rd_question_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdQuestionDialog, rd_question_dialog, RD, QUESTION_DIALOG, AdwMessageDialog)

/* @controller must last as long as @parent. */
GtkWindow *rd_question_dialog_new (GtkWindow *parent,
                                   RdGameController *controller,
                                   const RdQuestion *question);

G_END_DECLS
