#include "config.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/dialogs/help/rd-help.h"
#include "ui/util/rd-sheet.h"
#include "ui/widgets/board/rd-thumbnail.h"

/* The pictures are made by the rules themselves, so they cannot be wrong. */
static const RdBoard first_move = { 3, 3, { 0, 1, 1, 0, 0, 3, 2, 0, 2 } };
static const RdTile first_new_tile = { 5, 1 };

static const char *const standing_descriptions[RD_N_STANDINGS] = {
  [RD_STANDING_UNASSISTED] =
      N_ ("Every new game starts here. In Scores it is listed under both On Your Own and All."),
  [RD_STANDING_ASSISTED] = N_ (
      "After you undo and try another move, take a hint or review the game. From then on its score is listed only under All."),
  [RD_STANDING_PRACTICE] =
      N_ ("After autoplay, or from a position that you set up. From then on its score is not ranked."),
};

static void
add_row (GObject *group, const char *title, const char *text)
{
  adw_preferences_group_add (
      ADW_PREFERENCES_GROUP (group),
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "subtitle", text, NULL));
}

static void
illustrate (GtkBuilder *builder)
{
  RdSlide slide;

  rd_board_slide (&first_move, RD_VARIANT_CLASSIC, RD_DIRECTION_LEFT, &slide);
  slide.board.cells[first_new_tile.cell] = first_new_tile.exponent;
  rd_thumbnail_set_board (RD_THUMBNAIL (gtk_builder_get_object (builder, "before")), &first_move);
  rd_thumbnail_set_board (RD_THUMBNAIL (gtk_builder_get_object (builder, "after")), &slide.board);
  rd_thumbnail_set_tile (RD_THUMBNAIL (gtk_builder_get_object (builder, "goal")),
                         rd_rules_get_goal_exponent (RD_RULES_DEFAULT));
  /* Like the board, the picture is never mirrored. */
  gtk_widget_set_direction (GTK_WIDGET (gtk_builder_get_object (builder, "picture")), GTK_TEXT_DIR_LTR);
}

void
rd_help_present_how_to_play (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (RD_TYPE_THUMBNAIL);
  builder = gtk_builder_new_from_resource ("/app/redouble/Redouble/dialogs/help/rd-how-to-play.ui");

  illustrate (builder);
  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    add_row (gtk_builder_get_object (builder, "variants"), rd_variant_get_title (variant),
             rd_variant_get_description (variant));
  for (RdStanding standing = 0; standing < RD_N_STANDINGS; standing++)
    add_row (gtk_builder_get_object (builder, "standings"), rd_display_standing (standing),
             _ (standing_descriptions[standing]));

  rd_sheet_present (parent, _ ("How to Play"), GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}
