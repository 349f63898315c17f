#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Runs imports one after another. It is hidden but for a long import's
 * progress and the offer to import from GNOME 2048, neither of which stops play. */
#define RD_TYPE_IMPORT_BAR (rd_import_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdImportBar, rd_import_bar, RD, IMPORT_BAR, AdwBin)

/* It makes the offer if GNOME 2048 has left files, unless that has been done before. */
RdImportBar *rd_import_bar_new (RdLibrary *library);
RdLibrary *rd_import_bar_get_library (RdImportBar *self);

/* @files holds GFile. Any of GNOME 2048's are classic if it dealt fours, and otherwise twos-only. */
void rd_import_bar_import_files (RdImportBar *self, GPtrArray *files, gboolean gnome_dealt_fours);
void rd_import_bar_import_text (RdImportBar *self, const char *text);

G_END_DECLS
