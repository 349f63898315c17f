#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for a new name, and stays open with the reason if that is refused. */
#define RD_TYPE_RENAME_DIALOG (rd_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdRenameDialog, rd_rename_dialog, RD, RENAME_DIALOG, AdwWindow)

typedef struct
{
  const char *title;
  const char *entry_label; /* for screen readers */
  const char *name;        /* may be NULL */
  const char *placeholder; /* what it is called with no name */

  gpointer owner; /* a GObject, which the dialog keeps alive */
  gint64 id;
  gboolean (*rename) (gpointer owner, gint64 id, const char *name, GError **error);
} RdRenaming;

GtkWindow *rd_rename_dialog_new (GtkWindow *parent, const RdRenaming *renaming);

G_END_DECLS
