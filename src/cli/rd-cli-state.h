#pragma once

#include "cli/rd-cli.h"

G_BEGIN_DECLS

/* A game's state as a JSON object that is left open, so that more members can follow before the "}". */
void rd_state_begin_json (GString *json, const RdSummary *summary);

/* Prints a state: one line of JSON, or the board for people. */
gboolean rd_state_print (RdCli *cli, const RdSummary *summary, GError **error);
/* Prints an array of RdSummary: as JSON, or as a table that describes each game by the end of its line. */
gboolean rd_state_print_list (RdCli *cli, const GArray *summaries, GError **error);

G_END_DECLS
