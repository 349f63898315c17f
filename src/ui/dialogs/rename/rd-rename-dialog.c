#include "config.h"

#include "ui/dialogs/rename/rd-rename-dialog.h"

#include "core/rd-text.h"
#include "ui/util/rd-compat.h"

struct _RdRenameDialog
{
  AdwWindow parent_instance;

  GtkEntry *entry;
  GtkLabel *problem;

  gpointer owner;
  gint64 id;
  gboolean (*rename) (gpointer owner, gint64 id, const char *name, GError **error);
};

G_DEFINE_FINAL_TYPE (RdRenameDialog, rd_rename_dialog, ADW_TYPE_WINDOW)

static const char *
get_name (RdRenameDialog *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static void
show_problem (RdRenameDialog *self, const GError *error)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);

  if (error != NULL)
    {
      gtk_label_set_text (self->problem, error->message);
      rd_compat_announce (GTK_WIDGET (self), error->message);
    }
}

static void
name_changed_cb (RdRenameDialog *self)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.rename", rd_name_check (get_name (self), &error));
  show_problem (self, error);
}

static void
rename_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  RdRenameDialog *self = RD_RENAME_DIALOG (widget);
  g_autoptr (GError) error = NULL;

  if (self->rename (self->owner, self->id, get_name (self), &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    show_problem (self, error);
}

static void
rd_rename_dialog_dispose (GObject *object)
{
  g_clear_object (&RD_RENAME_DIALOG (object)->owner);

  G_OBJECT_CLASS (rd_rename_dialog_parent_class)->dispose (object);
}

static void
rd_rename_dialog_class_init (RdRenameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_rename_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "dialog.rename", NULL, rename_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/rename/rd-rename-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RdRenameDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, RdRenameDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
}

static void
rd_rename_dialog_init (RdRenameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
rd_rename_dialog_new (GtkWindow *parent, const RdRenaming *renaming)
{
  RdRenameDialog *self =
      g_object_new (RD_TYPE_RENAME_DIALOG, "transient-for", parent, "title", renaming->title, NULL);

  self->owner = g_object_ref (renaming->owner);
  self->id = renaming->id;
  self->rename = renaming->rename;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  renaming->entry_label, -1);
  gtk_entry_set_placeholder_text (self->entry, renaming->placeholder);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), renaming->name != NULL ? renaming->name : "");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  return GTK_WINDOW (self);
}
