#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* GFile: the score tables and then the saved game in GNOME 2048's data folder, without empty ones. */
GPtrArray *rd_import_list_gnome_files (GFile *folder);

/* GFile: those of GNOME 2048's data folders, the system's and the Flatpak's, that hold something. */
GPtrArray *rd_import_find_gnome_folders (void);

G_END_DECLS
