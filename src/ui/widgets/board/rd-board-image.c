#include "config.h"

#include "ui/widgets/board/rd-board-image.h"

#include <glib/gi18n.h>
#include <math.h>

#include "library/rd-display.h"
#include "ui/widgets/board/rd-painter.h"
#include "ui/widgets/board/rd-theme.h"

/* As shares of the size. A narrow board gets a wider picture, so that the figures fit. */
#define MIN_WIDTH 0.6F
#define MARGIN 0.03F
#define SCORE_HEIGHT 0.058F
#define DETAIL_HEIGHT 0.034F

/* Centres @text at the top of @area, and returns the y under it. */
static float
append_text (GtkSnapshot *snapshot,
             GtkWidget *widget,
             const char *text,
             float height,
             PangoWeight weight,
             const graphene_rect_t *area)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));
  float level = rd_theme_get_current ().dark ? 0.95F : 0.15F;
  int text_height;

  pango_font_description_set_absolute_size (font, height * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (int) area->size.width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &text_height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &area->origin);
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ level, level, level, 1 });
  gtk_snapshot_restore (snapshot);
  return area->origin.y + (float) text_height;
}

/* Returns the y under it. */
static float
append_caption (GtkSnapshot *snapshot, GtkWidget *widget, RdGame *game, graphene_rect_t area, float size)
{
  const RdPosition *position = rd_game_get_position (game);
  g_autofree char *points = rd_display_number (position->score);
  g_autofree char *moves = rd_display_number (position->moves);
  g_autofree char *time = rd_display_duration (position->play_ms);
  g_autofree char *rules = rd_display_rules (rd_game_get_rules (game));
  g_autofree char *score = g_strdup_printf (_ ("Score %s"), points);
  /* Translators: under a saved picture, as in "1,204 moves · 24:08". */
  g_autofree char *length =
      g_strdup_printf (ngettext ("%s move · %s", "%s moves · %s", position->moves), moves, time);
  g_autofree char *details = g_strconcat (length, "\n", rules, NULL);

  area.origin.y = append_text (snapshot, widget, score, size * SCORE_HEIGHT, PANGO_WEIGHT_ULTRABOLD, &area);
  return append_text (snapshot, widget, details, size * DETAIL_HEIGHT, PANGO_WEIGHT_NORMAL, &area);
}

GdkTexture *
rd_board_image_render (RdGame *game, GtkWidget *widget, int size)
{
  const RdBoard *board = &rd_game_get_position (game)->board;
  RdGeometry geometry = rd_geometry_fit (board, size, size);
  graphene_rect_t bounds = rd_geometry_get_board (&geometry);
  float margin = roundf ((float) size * MARGIN);
  float level = rd_theme_get_current ().dark ? 0.14F : 0.98F;
  GtkSnapshot *contents = gtk_snapshot_new ();
  GtkSnapshot *picture = gtk_snapshot_new ();
  g_autoptr (RdPainter) painter = rd_painter_new (widget);
  g_autoptr (GskRenderer) renderer = gsk_cairo_renderer_new ();
  g_autoptr (GskRenderNode) contents_node = NULL;
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t caption;
  GdkTexture *texture;

  graphene_rect_inset (&bounds, roundf (MIN (0, bounds.size.width - (float) size * MIN_WIDTH) / 2), 0);
  graphene_rect_offset_r (&bounds, 0, bounds.size.height + margin, &caption);
  rd_painter_draw_board (painter, contents, &geometry, board);
  bounds.size.height = append_caption (contents, widget, game, caption, (float) size) - bounds.origin.y;
  contents_node = gtk_snapshot_free_to_node (contents);

  graphene_rect_inset (&bounds, -margin, -margin);
  gtk_snapshot_append_color (picture, &(GdkRGBA){ level, level, level, 1 }, &bounds);
  gtk_snapshot_append_node (picture, contents_node);
  node = gtk_snapshot_free_to_node (picture);

  /* With no surface, the cairo renderer has nothing that can fail. */
  gsk_renderer_realize (renderer, NULL, NULL);
  texture = gsk_renderer_render_texture (renderer, node, &bounds);
  gsk_renderer_unrealize (renderer);
  return texture;
}
