#pragma once

#include "cli/rd-cli.h"

G_BEGIN_DECLS

/* Options that take text use this type, which passes bytes on whatever the locale is. */
#define RD_OPTION_TEXT G_OPTION_ARG_FILENAME

/* Two entries that give cli->rules. */
#define RD_SIZE_OPTION(cli)                                                                                  \
  {                                                                                                          \
    "size", 0, 0, RD_OPTION_TEXT, &(cli)->size, N_ ("Rows and columns, from 2x2 to 9x9"), "ROWSxCOLUMNS"     \
  }
#define RD_VARIANT_OPTION(cli)                                                                               \
  {                                                                                                          \
    "variant", 0, 0, RD_OPTION_TEXT, &(cli)->variant, rd_cli_variant_help, "NAME"                            \
  }
extern const char rd_cli_variant_help[];

/* Reads @entries, which may be NULL, with --json and --help, and checks how many arguments are left. */
gboolean rd_cli_parse (RdCli *cli,
                       const GOptionEntry *entries,
                       guint min_arguments,
                       guint max_arguments,
                       GError **error);

/* An argument as UTF-8, if the locale can make it so. NULL gives NULL. */
char *rd_cli_decode (const char *argument);

#define rd_cli_fail_usage(error, ...)                                                                        \
  (g_set_error ((error), G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), FALSE)

/* Turns the error of a bad value into wrong usage, and returns FALSE: `parse (…, error) || rd_cli_blame_usage
 * (error)`. */
gboolean rd_cli_blame_usage (GError **error);

/* These name a bad value, as wrong usage. */
gboolean rd_cli_parse_id (const char *text, gint64 *id, GError **error);
/* Gives cli->rules the board's size, which must be theirs already if --size was given. */
gboolean rd_cli_parse_board (RdCli *cli, const char *text, RdBoard *board, GError **error);
/* The same as rd_cli_blame_usage(), for what --board gave as @text. */
gboolean rd_cli_blame_board (const char *text, GError **error);
/* The coach's milliseconds. NULL leaves the default alone. */
gboolean rd_cli_parse_time (const char *text, double *time_ms, GError **error);

G_END_DECLS
