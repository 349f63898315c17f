#pragma once

#include "cli/rd-cli-json.h"
#include "cli/rd-cli.h"

G_BEGIN_DECLS

json_t *rd_state_to_json (const RdSummary *summary);

/* Prints a state: one line of JSON, or the board for people. */
gboolean rd_state_print (RdCli *cli, const RdSummary *summary, GError **error);
/* Prints an array of RdSummary: as JSON, or as a table that describes each game by the end of its line. */
gboolean rd_state_print_list (RdCli *cli, GArray *summaries, GError **error);

G_END_DECLS
