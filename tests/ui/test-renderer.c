#include <glib/gstdio.h>

#include "support/playing.h"
#include "ui/app/rd-renderer.h"

static const char *
choose_renderer (const char *device, const char *users_choice)
{
  g_autoptr (ScratchFolder) devices = scratch_folder_new ();
  g_autofree char *path = g_build_filename (devices, device, NULL);

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  g_unsetenv ("GSK_RENDERER");
  if (users_choice != NULL)
    g_setenv ("GSK_RENDERER", users_choice, TRUE);

  rd_renderer_avoid_software_gl (devices);
  return g_getenv ("GSK_RENDERER");
}

static void
test_only_a_machine_with_no_gpu_gets_cairo (void)
{
  g_assert_cmpstr (choose_renderer ("null", NULL), ==, "cairo");
  g_assert_cmpstr (choose_renderer ("dri/card0", NULL), ==, "cairo");
  g_assert_null (choose_renderer ("dri/renderD128", NULL));
  g_assert_null (choose_renderer ("nvidia0", NULL));
}

static void
test_the_users_choice_stands (void)
{
  g_assert_cmpstr (choose_renderer ("null", "gl"), ==, "gl");
  g_assert_null (g_getenv ("GDK_DEBUG"));
  g_assert_null (g_getenv ("GDK_DISABLE"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/only-a-machine-with-no-gpu-gets-cairo",
                   test_only_a_machine_with_no_gpu_gets_cairo);
  g_test_add_func ("/renderer/the-users-choice-stands", test_the_users_choice_stands);
  return g_test_run ();
}
