#include "ui/app/rd-renderer.h"

#include <glob.h>

#include "ui/util/rd-compat.h"

static gboolean
has_gpu (const char *devices)
{
  /* Open drivers have a render node. The rest are NVIDIA's, WSL's, and those of phones and boards. */
  static const char *const patterns[] = { "dri/renderD*", "nvidia*", "dxg",    "mali*",
                                          "kgsl*",        "galcore", "nvhost*" };

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      g_autofree char *pattern = g_build_filename (devices, patterns[i], NULL);
      glob_t found;
      int result = glob (pattern, GLOB_NOSORT, NULL, &found);

      globfree (&found);
      if (result != GLOB_NOMATCH)
        return TRUE;
    }

  return FALSE;
}

void
rd_renderer_avoid_software_gl (const char *devices)
{
  static const char *const choices[] = { "GSK_RENDERER",          "GDK_DEBUG",
                                         "GDK_DISABLE",           "GALLIUM_DRIVER",
                                         "LIBGL_ALWAYS_SOFTWARE", "LIBGL_ALWAYS_INDIRECT" };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (g_getenv (choices[i]) != NULL)
      return;

  if (!has_gpu (devices))
    rd_compat_disable_gl ();
}

void
rd_renderer_reuse_frame_memory (GtkNative *window)
{
  GdkSurface *surface = gtk_native_get_surface (window);
  GdkDisplay *display = gdk_surface_get_display (surface);

  if (g_str_equal (G_OBJECT_TYPE_NAME (display), "GdkX11Display") &&
      g_str_equal (G_OBJECT_TYPE_NAME (gtk_native_get_renderer (window)), "GskCairoRenderer"))
    g_signal_connect_object (gdk_surface_get_frame_clock (surface), "before-paint",
                             G_CALLBACK (gdk_display_sync), display, G_CONNECT_SWAPPED);
}
