#include "config.h"

#include "ui/dialogs/preferences/rd-tables-row.h"

#include <glib/gi18n.h>

#include "library/rd-coaching.h"

struct _RdTablesRow
{
  AdwActionRow parent_instance;
};

G_DEFINE_FINAL_TYPE (RdTablesRow, rd_tables_row, ADW_TYPE_ACTION_ROW)

static void
show_size (RdTablesRow *self)
{
  RdTableCache *tables = rd_coach_get_tables (rd_coaching_get_coach ());
  guint64 size = rd_table_cache_get_size (tables);
  g_autofree char *used = g_format_size (size);
  g_autofree char *limit = g_format_size (rd_table_cache_get_limit (tables));
  /* Translators: two sizes, such as 170 MB and 1.0 GB. */
  g_autofree char *subtitle = g_markup_printf_escaped (_ ("%s of at most %s"), used, limit);

  /* Translators: no table takes any space. */
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), size > 0 ? subtitle : _ ("No space used"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tables.clear", size > 0);
}

static void
clear_in_thread (GTask *task, gpointer coach, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (rd_table_cache_clear (rd_coach_get_tables (coach), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_cleared (GObject *coach, GAsyncResult *result, gpointer row)
{
  g_autoptr (RdTablesRow) self = row;
  g_autoptr (GError) error = NULL;

  /* The row was disposed with its window. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  show_size (self);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_autofree char *message = g_markup_escape_text (error->message, -1);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (self), message);
    }
}

static void
clear (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autoptr (GTask) task = g_task_new (rd_coaching_get_coach (), NULL, on_cleared, g_object_ref (self));

  /* The button is about to be disabled, and the focus must stay somewhere. */
  gtk_widget_grab_focus (self);
  gtk_widget_action_set_enabled (self, action, FALSE);
  g_task_run_in_thread (task, clear_in_thread);
}

static void
rd_tables_row_class_init (RdTablesRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/preferences/rd-tables-row.ui");
  gtk_widget_class_install_action (widget_class, "tables.clear", NULL, clear);
}

static void
rd_tables_row_init (RdTablesRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_size (self);
}
