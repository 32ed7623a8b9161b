/* GLib leaks its table of interned strings each time that grows by 2,048, on purpose. Programs that intern so
 * many are linked with this, which tells LeakSanitizer, if it is there, to overlook it. */
#include <glib.h>

void __lsan_disable (void) __attribute__ ((weak));
void __lsan_enable (void) __attribute__ ((weak));
const char *__real_g_intern_string (const char *text);
const char *__wrap_g_intern_string (const char *text);

static void
look_away (void)
{
  if (__lsan_disable != NULL)
    __lsan_disable ();
}

__attribute__ ((constructor)) static void
look_again (void)
{
  if (__lsan_enable != NULL)
    __lsan_enable ();
}

/* The first table is made as GLib is loaded, which is after this and before the program's own constructors.
 */
__attribute__ ((section (".preinit_array"), used)) static void (*before_libraries) (void) = look_away;

const char *
__wrap_g_intern_string (const char *text)
{
  look_away ();
  text = __real_g_intern_string (text);
  look_again ();
  return text;
}
