#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Runs the imports of the RdWindow that it is in, one after another. It is hidden but for a long import's
 * progress and the offer to import from GNOME 2048, neither of which stops play. */
#define RD_TYPE_IMPORT_BAR (rd_import_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdImportBar, rd_import_bar, RD, IMPORT_BAR, AdwBin)

/* @files holds GFile. */
void rd_import_bar_import_files (RdImportBar *self, GPtrArray *files);
void rd_import_bar_import_text (RdImportBar *self, const char *text);

/* Does nothing if GNOME 2048 has left no files, or if it has been offered before. */
void rd_import_bar_offer_gnome (RdImportBar *self);

G_END_DECLS
