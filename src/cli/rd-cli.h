#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* One run of one command. */
typedef struct
{
  RdLibrary *library;
  gboolean json;
  const char *synopsis; /* the command's name and arguments */
  const char *summary;
  GStrv words;     /* the command line from the command's name on */
  GStrv arguments; /* what rd_cli_parse() leaves of it */
  char *size;      /* these two are NULL unless their options are given */
  char *variant;
  RdRules rules;   /* what they say */
  GString *output; /* text for people, which is printed when the command ends */
} RdCli;

/* An error in G_OPTION_ERROR is wrong usage, and any other a failure. A command that has already said what
 * went wrong returns FALSE with no error. */
typedef gboolean (*RdCommand) (RdCli *cli, GError **error);

gboolean rd_cli_new (RdCli *cli, GError **error);
gboolean rd_cli_show (RdCli *cli, GError **error);
gboolean rd_cli_play (RdCli *cli, GError **error);
gboolean rd_cli_list (RdCli *cli, GError **error);
gboolean rd_cli_scores (RdCli *cli, GError **error);
gboolean rd_cli_rename (RdCli *cli, GError **error);
gboolean rd_cli_delete (RdCli *cli, GError **error);
gboolean rd_cli_export (RdCli *cli, GError **error);
gboolean rd_cli_import (RdCli *cli, GError **error);
gboolean rd_cli_check (RdCli *cli, GError **error);
gboolean rd_cli_hint (RdCli *cli, GError **error);
gboolean rd_cli_review (RdCli *cli, GError **error);
gboolean rd_cli_drills (RdCli *cli, GError **error);
gboolean rd_cli_answer (RdCli *cli, GError **error);
gboolean rd_cli_stats (RdCli *cli, GError **error);
gboolean rd_cli_selfplay (RdCli *cli, GError **error);
gboolean rd_cli_solve (RdCli *cli, GError **error);
gboolean rd_cli_tables (RdCli *cli, GError **error);

G_END_DECLS
