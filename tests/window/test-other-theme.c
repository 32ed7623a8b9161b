/* Under a theme that the person's GTK_THEME names, what Swoop paints takes that theme's colours. */
#include "tests/support/swoop-test-window.h"
#include "widgets/common/swoop-theme.h"

#define THEME "Default:dark"

static void
test_colors (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  SwoopTheme theme = swoop_theme_get (ui->window);

  g_assert_cmpstr (g_getenv ("GTK_THEME"), ==, THEME);
  g_assert_true (theme.dark);
  g_assert_cmpfloat (theme.view.green, <, 0.25);
  g_assert_cmpfloat (theme.window.green, <, 0.25);
  g_assert_cmpfloat (theme.text.green, >, 0.8);
  g_assert_cmpfloat (theme.accent.blue, >, theme.accent.red + 0.2);
  g_assert_cmpfloat (theme.playhead.red, >, theme.playhead.blue + 0.5);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_THEME", THEME, TRUE);
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/other-theme/colors", test_colors);
  return g_test_run ();
}
