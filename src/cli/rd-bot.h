#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Another program, spoken to in lines. Only one runs at a time. */
typedef struct _RdBot RdBot;

/* The shell runs @command. Each question may take @timeout seconds. */
RdBot *rd_bot_start (const char *command, double timeout, GError **error);
/* Sends a line, and returns the next one that is not blank, without the spaces around it. */
char *rd_bot_ask (RdBot *self, const char *question, GError **error);
/* Ends the program and all that it started, and frees @self. Returns its CPU time in microseconds. */
gint64 rd_bot_stop (RdBot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdBot, rd_bot_stop)

G_END_DECLS
