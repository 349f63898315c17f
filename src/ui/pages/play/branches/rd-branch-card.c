#include "config.h"

#include "ui/pages/play/branches/rd-branch-card.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

struct _RdBranchCard
{
  GtkBox parent_instance;

  GtkWidget *opener;
  RdThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *figures;
  GtkLabel *difference;
  GtkWidget *rename;
  GtkWidget *compare;
};

G_DEFINE_FINAL_TYPE (RdBranchCard, rd_branch_card, GTK_TYPE_BOX)

static char *
describe_difference (const RdBranch *branch)
{
  guint64 score = branch->end.score;
  guint64 gap = MAX (score, branch->current_score) - MIN (score, branch->current_score);
  g_autofree char *points = rd_display_number (gap);

  if (branch->line.is_current)
    return g_strdup (_ ("You are here"));
  if (gap == 0)
    return g_strdup (_ ("The same score"));

  /* Translators: how a branch compares with the one being played. */
  return g_strdup_printf (score > branch->current_score ? ngettext ("%s point more", "%s points more", gap)
                                                        : ngettext ("%s point less", "%s points less", gap),
                          points);
}

static void
aim_button (GtkWidget *button, const char *action, guint node, const char *label)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", node);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
rd_branch_card_class_init (RdBranchCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/redouble/Redouble/pages/play/branches/rd-branch-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, opener);
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, title);
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, figures);
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, difference);
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, rename);
  gtk_widget_class_bind_template_child (widget_class, RdBranchCard, compare);
}

static void
rd_branch_card_init (RdBranchCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_branch_card_show (RdBranchCard *self, const RdBranch *branch)
{
  g_autofree char *points = rd_card_text_points (branch->end.score);
  g_autofree char *moves = rd_card_text_moves (branch->end.moves);
  g_autofree char *tile = rd_card_text_tile (rd_board_get_top_exponent (&branch->end.board));
  g_autofree char *figures = g_strjoin (" · ", points, moves, NULL);
  g_autofree char *difference = describe_difference (branch);
  g_autofree char *description = g_strjoin (" · ", figures, tile, difference, NULL);
  /* Translators: %s is the name of a branch. */
  g_autofree char *rename = g_strdup_printf (_ ("Rename %s"), branch->title);
  /* Translators: %s is the name of a branch. */
  g_autofree char *compare = g_strdup_printf (_ ("Compare with %s"), branch->title);

  rd_thumbnail_set_board (self->thumbnail, &branch->end.board);
  gtk_label_set_text (self->title, branch->title);
  gtk_label_set_text (self->figures, figures);
  gtk_label_set_text (self->difference, difference);
  rd_widget_set_css_class (self, "current", branch->line.is_current);
  gtk_widget_set_visible (self->compare, !branch->line.is_current);

  aim_button (self->opener, "branches.open", branch->line.end_node, branch->title);
  aim_button (self->rename, "branches.rename", branch->line.start_node, rename);
  aim_button (self->compare, "branches.compare", branch->line.start_node, compare);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}
