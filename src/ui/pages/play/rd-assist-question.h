#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks before a game leaves Unassisted. Its responses are "accept", "return" (to the latest move) and
 * "close". No key that plays the game can answer it. */
#define RD_TYPE_ASSIST_QUESTION (rd_assist_question_get_type ())
G_DECLARE_FINAL_TYPE (RdAssistQuestion, rd_assist_question, RD, ASSIST_QUESTION, AdwMessageDialog)

GtkWidget *rd_assist_question_new (const char *reason, const char *accept_label, gboolean can_return);

/* Says that a key was not played because the question is waiting. */
void rd_assist_question_insist (RdAssistQuestion *self);

G_END_DECLS
