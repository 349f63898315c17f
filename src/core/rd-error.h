#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_ERROR (rd_error_quark ())

/* Every message is translated, names its cause, and is fit to show to a player. */
typedef enum
{
  RD_ERROR_INVALID,        /* bad input: a size, a board, a name, a file */
  RD_ERROR_LIMIT,          /* past one of the documented limits */
  RD_ERROR_NOT_FOUND,      /* no such game or entry */
  RD_ERROR_OPEN_ELSEWHERE, /* another writer holds the game */
  RD_ERROR_STORAGE,        /* disk full, read-only, locked, or an I/O error: trying again may work */
  RD_ERROR_DAMAGED,        /* what is stored cannot be right */
  RD_ERROR_NEWER,          /* written by a later release */
  RD_ERROR_CANCELLED,
} RdError;

GQuark rd_error_quark (void);

/* Sets @error in the RD_ERROR domain and returns FALSE, for `return rd_fail (…)`. */
#define rd_fail(error, code, ...) (g_set_error ((error), RD_ERROR, (code), __VA_ARGS__), FALSE)

G_END_DECLS
