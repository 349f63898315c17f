#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* GFile: the score tables and then the saved game in GNOME 2048's data folder, without empty ones. */
GPtrArray *rd_import_list_gnome_files (GFile *folder);

G_END_DECLS
