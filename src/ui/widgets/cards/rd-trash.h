#pragma once

#include "ui/widgets/cards/rd-card-list.h"

G_BEGIN_DECLS

/* The ids of things that look deleted while an Undo toast shows. It is emptied when the toast goes or the
 * window closes.
 *
 * Signals:
 *   "changed" (): an id was added or restored.
 *   "discard" (gint64 id): delete it now.
 *   "removed" (gint64 id): it has been discarded or restored. */
#define RD_TYPE_TRASH (rd_trash_get_type ())
G_DECLARE_FINAL_TYPE (RdTrash, rd_trash, RD, TRASH, GObject)

/* Toasts show in the window of @list, which must outlive the trash. */
RdTrash *rd_trash_new (RdCardList *list);

/* @title replaces the toast's, and so speaks for all that the trash holds. */
void rd_trash_add (RdTrash *self, const gint64 *ids, guint n_ids, const char *title);
/* A set of gint64. */
GHashTable *rd_trash_get_ids (RdTrash *self);

void rd_trash_restore (RdTrash *self, gint64 id);
/* Restores all, and puts the focus back where it was. */
void rd_trash_undo (RdTrash *self);
void rd_trash_empty (RdTrash *self);

G_END_DECLS
