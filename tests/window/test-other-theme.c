/* Under a theme that the person's GTK_THEME names, what Swoop paints takes that theme's colours. */
#include "tests/support/swoop-test-window.h"
#include "widgets/common/swoop-theme.h"

#define THEME "Night"

static void
install_theme (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), ".themes", THEME, "gtk-4.0", NULL);
  g_autofree char *file = g_build_filename (folder, "gtk.css", NULL);
  const char *css = "@define-color theme_base_color #003300;\n"
                    "@define-color theme_bg_color #006600;\n"
                    "@define-color theme_fg_color #ffffff;\n"
                    "@define-color theme_selected_bg_color #0000ff;\n"
                    "@define-color error_color #cc0000;\n";

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (file, css, -1, NULL));
}

static void
test_colors (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  SwoopTheme theme = swoop_theme_get (ui->window);

  g_assert_cmpstr (g_getenv ("GTK_THEME"), ==, THEME);
  g_assert_true (theme.dark);
  g_assert_cmpfloat_with_epsilon (theme.view.green, 0.2, 1e-6);
  g_assert_cmpfloat_with_epsilon (theme.window.green, 0.4, 1e-6);
  g_assert_cmpfloat_with_epsilon (theme.text.green, 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (theme.accent.green, 0.3, 1e-6);
  g_assert_cmpfloat_with_epsilon (theme.playhead.red, 0.8, 1e-6);
}

int
main (int argc, char **argv)
{
  install_theme ();
  g_setenv ("GTK_THEME", THEME, TRUE);
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/other-theme/colors", test_colors);
  return g_test_run ();
}
