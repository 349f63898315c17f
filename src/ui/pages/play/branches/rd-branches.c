#include "config.h"

#include "ui/pages/play/branches/rd-branches.h"

#include <glib/gi18n.h>

#include "ui/dialogs/rename/rd-rename-dialog.h"
#include "ui/pages/play/branches/rd-branch-card.h"
#include "ui/pages/play/branches/rd-branch.h"
#include "ui/pages/play/branches/rd-comparison.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-card-list.h"

/* Listing the lines walks the whole tree, which is too much for every move. */
#define REFRESH_DELAY_MS 250

#define POPOVER_WIDTH 320
#define CARD_HEIGHT 92
/* A list has no height of its own. The half shows that it scrolls. */
#define MIN_CARDS_SHOWN 3.5

struct _RdBranches
{
  RdGameBox parent_instance;

  GtkWidget *none_yet;
  RdCardList *list;

  GPtrArray *branches;
  GSignalGroup *game_signals;
  guint timer;
};

G_DEFINE_FINAL_TYPE (RdBranches, rd_branches, RD_TYPE_GAME_BOX)

static void
refresh (gpointer user_data)
{
  RdBranches *self = user_data;
  RdGame *game = rd_game_box_get_game (self);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) lines = NULL;
  guint n_forks;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (game == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  rd_history_get_forks (rd_game_get_history (game), &n_forks);
  lines = n_forks > 0 ? rd_history_list_lines (rd_game_get_history (game)) : NULL;
  g_ptr_array_set_size (self->branches, 0);
  for (guint i = lines != NULL ? lines->len : 0; i-- > 0;)
    {
      g_ptr_array_add (self->branches, rd_branch_new (game, &g_array_index (lines, RdLine, i)));
      g_array_append_vals (ids, &(gint64){ g_array_index (lines, RdLine, i).start_node }, 1);
    }

  rd_card_list_set_ids (self->list, ids);
  gtk_widget_set_visible (self->none_yet, n_forks == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_forks > 0);
  gtk_widget_set_size_request (GTK_WIDGET (self->list), -1,
                               (int) (CARD_HEIGHT * MIN (ids->len + 0.1, MIN_CARDS_SHOWN)));
}

static void
on_modified (RdBranches *self)
{
  if (self->timer == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add_once (REFRESH_DELAY_MS, refresh, self);
}

static void
on_game_opened (RdBranches *self)
{
  g_signal_group_set_target (self->game_signals, rd_game_box_get_game (self));
  refresh (self);
}

/* The line that begins at @start_node, or the current one if that is NULL. The list keeps it alive. */
static RdBranch *
find_branch (RdBranches *self, GVariant *start_node)
{
  for (guint i = 0; i < self->branches->len; i++)
    {
      RdBranch *branch = self->branches->pdata[i];

      if (start_node != NULL ? branch->line.start_node == g_variant_get_uint32 (start_node)
                             : branch->line.is_current)
        return branch;
    }

  return NULL;
}

static gboolean
fill_card (gpointer self, GtkWidget *card, gint64 start_node, guint index)
{
  rd_branch_card_show (RD_BRANCH_CARD (card), RD_BRANCHES (self)->branches->pdata[index]);
  return TRUE;
}

/* Returns the window. */
static GtkWindow *
leave_popover (GtkWidget *widget)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  return rd_widget_get_window (widget);
}

static gboolean
rename_line (gpointer open_game, gint64 start_node, const char *name, GError **error)
{
  return rd_open_game_check_writable (open_game, error) &&
         rd_game_set_line_name (rd_open_game_get_game (open_game), (guint) start_node, name, error);
}

static void
activate_open (GtkWidget *widget, const char *action_name, GVariant *end_node)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (leave_popover (widget)), "win.go-to-node", end_node);
}

static void
activate_rename (GtkWidget *widget, const char *action_name, GVariant *start_node)
{
  RdLine line = find_branch (RD_BRANCHES (widget), start_node)->line;
  g_autofree char *unnamed = rd_line_describe_start (&line);
  RdRenaming renaming = {
    _ ("Rename Branch"),
    _ ("Branch name"),
    rd_game_get_line_name (rd_game_box_get_game (widget), line.start_node),
    unnamed,
    rd_game_controller_get_open_game (rd_game_box_get_controller (widget)),
    line.start_node,
    rename_line,
  };

  gtk_window_present (rd_rename_dialog_new (leave_popover (widget), &renaming));
}

static void
activate_compare (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  RdBranches *self = RD_BRANCHES (widget);
  g_autoptr (GVariant) start_node = g_variant_ref (parameter);
  RdBranch *current;
  RdBranch *other;

  refresh (self);
  current = find_branch (self, NULL);
  other = find_branch (self, start_node);
  gtk_window_present (
      rd_comparison_new (leave_popover (widget), rd_game_box_get_game (self), current, other));
}

static void
rd_branches_dispose (GObject *object)
{
  RdBranches *self = RD_BRANCHES (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_pointer (&self->branches, g_ptr_array_unref);

  G_OBJECT_CLASS (rd_branches_parent_class)->dispose (object);
}

static void
rd_branches_class_init (RdBranchesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_branches_dispose;

  gtk_widget_class_install_action (widget_class, "branches.open", "u", activate_open);
  gtk_widget_class_install_action (widget_class, "branches.rename", "u", activate_rename);
  gtk_widget_class_install_action (widget_class, "branches.compare", "u", activate_compare);

  g_type_ensure (RD_TYPE_CARD_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/branches/rd-branches.ui");
  gtk_widget_class_bind_template_child (widget_class, RdBranches, none_yet);
  gtk_widget_class_bind_template_child (widget_class, RdBranches, list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_set_css_name (widget_class, "branches");
}

static void
rd_branches_init (RdBranches *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->branches = g_ptr_array_new_with_free_func (g_object_unref);
  rd_card_list_bind (self->list, RD_TYPE_BRANCH_CARD, fill_card, self);

  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "modified", G_CALLBACK (on_modified), self);
  rd_game_box_connect (self, "notify::game", G_CALLBACK (on_game_opened));
}

GtkWidget *
rd_branches_new_popover (RdGameController *controller)
{
  GtkWidget *self =
      g_object_new (RD_TYPE_BRANCHES, "controller", controller, "width-request", POPOVER_WIDTH, NULL);

  return g_object_new (GTK_TYPE_POPOVER, "child", self, NULL);
}
