#include "config.h"

#include "ui/pages/train/rd-endgame-list.h"

#include <glib/gi18n.h>

#include "ui/dialogs/editor/rd-editor.h"
#include "ui/pages/train/rd-train-words.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"

#define THUMBNAIL_SIZE 84
/* A smaller table is made in a moment. */
#define NOTABLE_TABLE_SIZE 10000000

struct _RdEndgameList
{
  AdwBin parent_instance;

  GtkListBox *built_in;
  GtkListBox *own;

  RdLibrary *library;
  GArray *endgames; /* RdEndgameInfo, the built-in ones first */
  guint n_built_in;
  guint chosen; /* the one that has the focus when the list shows */
  RdEndgameStart to_remove;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (RdEndgameList, rd_endgame_list, ADW_TYPE_BIN)

static const RdEndgameInfo *
get_info (RdEndgameList *self, guint index)
{
  return &g_array_index (self->endgames, RdEndgameInfo, index);
}

static char *
describe (const RdEndgameInfo *info)
{
  g_autofree char *room = rd_train_words_room (info);
  g_autofree char *detail = rd_train_words_tally (info);

  if (detail == NULL && info->table_size >= NOTABLE_TABLE_SIZE && !rd_endgames_has_table (&info->start))
    {
      g_autofree char *size = g_format_size (info->table_size);

      /* Translators: %s is a size on disk, such as "82 MB". */
      detail = g_strdup_printf (_ ("Needs about %s of disk space"), size);
    }
  return g_strjoin ("\n", room, detail, NULL);
}

static GtkWidget *
create_remove_button (guint index)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text", _ ("Remove Endgame"),
                    "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove Endgame"), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "endgames.remove");
  return button;
}

static void
add_row (RdEndgameList *self, guint index)
{
  const RdEndgameInfo *info = get_info (self, index);
  g_autofree char *subtitle = describe (info);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", info->title,
                                    "subtitle", subtitle, "activatable", TRUE, NULL);
  GtkWidget *thumbnail = rd_thumbnail_new (THUMBNAIL_SIZE);

  rd_thumbnail_set_board (RD_THUMBNAIL (thumbnail), &info->start.board);
  adw_action_row_add_prefix (row, thumbnail);
  if (info->is_own)
    adw_action_row_add_suffix (row, create_remove_button (index));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_append (info->is_own ? self->own : self->built_in, GTK_WIDGET (row));
  self->n_built_in += !info->is_own;
}

static void
reload (RdEndgameList *self)
{
  g_autoptr (GError) error = NULL;
  GArray *endgames = rd_library_list_endgames (self->library, &error);

  if (endgames == NULL)
    {
      rd_toast_show_text (GTK_WIDGET (self), error->message);
      return;
    }

  g_array_unref (self->endgames);
  self->endgames = endgames;
  self->n_built_in = 0;
  rd_widget_remove_children (GTK_WIDGET (self->built_in));
  rd_widget_remove_children (GTK_WIDGET (self->own));
  for (guint i = 0; i < endgames->len; i++)
    add_row (self, i);
  gtk_widget_set_visible (GTK_WIDGET (self->own), endgames->len > self->n_built_in);
}

static void
choose (RdEndgameList *self, guint index)
{
  self->chosen = index;
  g_signal_emit (self, chosen_signal, 0, get_info (self, index));
}

static void
on_row_activated (RdEndgameList *self, GtkListBoxRow *row, GtkListBox *list)
{
  choose (self, gtk_list_box_row_get_index (row) + (list == self->own ? self->n_built_in : 0));
}

static gboolean
on_position_set_up (RdEndgameList *self, const RdSetup *setup, GtkWindow *editor)
{
  g_autoptr (GError) error = NULL;
  RdEndgameStart start;
  RdUuid added;

  if (!rd_library_add_endgame (self->library, setup->board, setup->rules.variant, &start, &error))
    {
      rd_sheet_present_message (editor, _ ("Could Not Add the Endgame"), error->message);
      return FALSE;
    }

  reload (self);
  added = rd_endgame_start_identify (&start);
  for (guint i = 0; i < self->endgames->len; i++)
    {
      RdUuid listed = rd_endgame_start_identify (&get_info (self, i)->start);

      if (g_str_equal (listed.text, added.text))
        choose (self, i);
    }
  return TRUE;
}

static void
add_endgame (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdEndgameList *self = RD_ENDGAME_LIST (widget);
  RdGame *game = rd_open_game_get_game (rd_library_get_current (self->library));
  GtkWindow *editor = rd_editor_new (rd_widget_get_window (self), &rd_game_get_position (game)->board,
                                     rd_game_get_rules (game).variant);

  g_signal_connect_object (editor, "start", G_CALLBACK (on_position_set_up), self, G_CONNECT_SWAPPED);
  gtk_window_present (editor);
}

static void
on_removal_confirmed (RdEndgameList *self)
{
  g_autoptr (GError) error = NULL;

  if (!rd_library_remove_endgame (self->library, &self->to_remove, &error))
    rd_toast_show_text (GTK_WIDGET (self), error->message);
  reload (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
remove_endgame (GtkWidget *widget, const char *action, GVariant *index)
{
  RdEndgameList *self = RD_ENDGAME_LIST (widget);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      rd_widget_get_window (self), _ ("Remove This Endgame?"), _ ("Its tally goes with it.")));

  self->chosen = g_variant_get_uint32 (index);
  self->to_remove = get_info (self, self->chosen)->start;
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::remove", G_CALLBACK (on_removal_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static gboolean
rd_endgame_list_grab_focus (GtkWidget *widget)
{
  RdEndgameList *self = RD_ENDGAME_LIST (widget);
  int index = MIN ((int) self->chosen, (int) self->endgames->len - 1);
  int own_index = index - (int) self->n_built_in;
  GtkWidget *row;

  if (index < 0)
    return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);

  row = GTK_WIDGET (own_index < 0 ? gtk_list_box_get_row_at_index (self->built_in, index)
                                  : gtk_list_box_get_row_at_index (self->own, own_index));
  rd_widget_scroll_into_view (row);
  return gtk_widget_grab_focus (row);
}

/* A run may have changed a tally. */
static void
rd_endgame_list_map (GtkWidget *widget)
{
  reload (RD_ENDGAME_LIST (widget));

  GTK_WIDGET_CLASS (rd_endgame_list_parent_class)->map (widget);
}

static void
rd_endgame_list_finalize (GObject *object)
{
  g_array_unref (RD_ENDGAME_LIST (object)->endgames);
  g_object_unref (RD_ENDGAME_LIST (object)->library);

  G_OBJECT_CLASS (rd_endgame_list_parent_class)->finalize (object);
}

static void
rd_endgame_list_class_init (RdEndgameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_endgame_list_finalize;
  widget_class->grab_focus = rd_endgame_list_grab_focus;
  widget_class->map = rd_endgame_list_map;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/train/rd-endgame-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RdEndgameList, built_in);
  gtk_widget_class_bind_template_child (widget_class, RdEndgameList, own);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);

  gtk_widget_class_install_action (widget_class, "endgames.add", NULL, add_endgame);
  gtk_widget_class_install_action (widget_class, "endgames.remove", "u", remove_endgame);
}

static void
rd_endgame_list_init (RdEndgameList *self)
{
  self->endgames = g_array_new (FALSE, FALSE, sizeof (RdEndgameInfo));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_endgame_list_new (RdLibrary *library)
{
  RdEndgameList *self = g_object_new (RD_TYPE_ENDGAME_LIST, NULL);

  self->library = g_object_ref (library);
  return GTK_WIDGET (self);
}
