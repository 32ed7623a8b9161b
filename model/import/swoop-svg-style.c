#include "model/import/swoop-svg-style.h"

#include "model/base/swoop-limits.h"
#include "model/import/swoop-svg-selector.h"
#include "model/import/swoop-svg.h"

#include <glib/gi18n.h>

#define SPACE " \t\r\n\f"
#define MAX_SELECTOR_BYTES 2000000 /* of the rules that count, which take far more memory than text */
#define STYLE_ATTRIBUTE G_MAXUINT  /* its specificity */

/* Reading a rule or looking a class up costs as much as this many steps of matching. */
#define ITEM_STEPS 10

/* Those from FIRST_CSS_ONLY on cannot be attributes. */
static const char *const properties[] = {
  "display",
  "font-size",
  "transform",
  "transform-origin",
  "d",
  "x",
  "y",
  "width",
  "height",
  "cx",
  "cy",
  "r",
  "rx",
  "ry",
  "transform-box",
  "translate",
  "rotate",
  "scale",
};

#define N_PROPERTIES G_N_ELEMENTS (properties)
#define FIRST_CSS_ONLY (N_PROPERTIES - 4)

typedef struct
{
  guint property;
  const char *value;
  gsize size;
  gboolean important;
  guint specificity, order;
} Declaration;

typedef struct
{
  SwoopSelector *selector;
  GArray *declarations;
  guint specificity, order;
} Rule;

struct _SwoopSvgStyles
{
  SwoopImportJob *job;
  GStringChunk *values;
  GHashTable *rules;      /* a list for each key of a selector */
  GHashTable *by_element; /* the declarations that prevail, if there are any */
  guint rule_count;
  gsize selector_bytes, steps;
};

static void
rule_free (gpointer data)
{
  Rule *rule = data;

  swoop_selector_free (rule->selector);
  g_array_unref (rule->declarations);
  g_free (rule);
}

/* The quote that closes the string at @open, or the last character of the text. */
static const char *
find_closing_quote (const char *open)
{
  const char *c = open;

  while (c[1] != '\0' && (c == open || *c != *open))
    c += c != open && *c == '\\' && c[2] != '\0' ? 2 : 1;
  return c;
}

/* The first of @stops outside strings and brackets, or the end of the text. */
static char *
find_stop (const char *text, const char *stops)
{
  gsize depth = 0;

  for (; *text != '\0' && (depth > 0 || strchr (stops, *text) == NULL); text++)
    if (*text == '"' || *text == '\'')
      text = find_closing_quote (text);
    else if (*text == '\\' && text[1] != '\0')
      text++;
    else if (strchr ("([{", *text) != NULL)
      depth++;
    else if (strchr (")]}", *text) != NULL && depth > 0)
      depth--;
  return (char *) text;
}

/* A copy without comments, and with one space for each run of white space. */
static char *
dup_plain (const char *css)
{
  GString *plain = g_string_new (NULL);

  for (const char *c = css; *c != '\0'; c++)
    {
      const char *last = c;

      if (c[0] == '/' && c[1] == '*')
        {
          c = strstr (c + 2, "*/");
          if (c == NULL)
            break;
          c++;
          continue;
        }
      if (*c == '"' || *c == '\'')
        last = find_closing_quote (c);
      if (!g_ascii_isspace (*c))
        g_string_append_len (plain, c, last + 1 - c);
      else if (plain->len > 0 && plain->str[plain->len - 1] != ' ')
        g_string_append_c (plain, ' ');
      c = last;
    }
  return g_string_free (plain, FALSE);
}

/* Cuts @text off at the first of @stops, and returns what follows. */
static char *
split (char *text, const char *stops)
{
  char *stop = find_stop (text, stops);

  if (*stop != '\0')
    *stop++ = '\0';
  return stop;
}

/* N_PROPERTIES for one that does not count. */
static guint
find_property (const char *name)
{
  guint property = 0;

  while (property < N_PROPERTIES && g_ascii_strcasecmp (properties[property], name) != 0)
    property++;
  return property;
}

/* Counts one more item against the limit, and returns whether to go on. */
static gboolean
count_item (SwoopSvgStyles *styles)
{
  styles->steps += ITEM_STEPS;
  return styles->steps <= SWOOP_MAX_STYLE_STEPS;
}

static gboolean
outranks (const Declaration *a, const Declaration *b)
{
  if (a->important != b->important)
    return a->important;
  return a->specificity != b->specificity ? a->specificity > b->specificity : a->order >= b->order;
}

/* @declarations hold one at most for each property. */
static void
offer (GArray *declarations, Declaration offered)
{
  for (guint i = 0; i < declarations->len; i++)
    {
      Declaration *held = &g_array_index (declarations, Declaration, i);

      if (held->property != offered.property)
        continue;
      if (outranks (&offered, held))
        *held = offered;
      return;
    }
  g_array_append_val (declarations, offered);
}

/* Cuts @block up. */
static GArray *
read_declarations (SwoopSvgStyles *styles, char *block)
{
  GArray *declarations = g_array_new (FALSE, FALSE, sizeof (Declaration));

  while (*block != '\0')
    {
      char *name = block, *value, *priority;
      Declaration declaration = { .specificity = STYLE_ATTRIBUTE };

      block = split (name, ";");
      value = split (name, ":");
      priority = split (value, "!");
      declaration.property = find_property (g_strstrip (name));
      declaration.important = g_ascii_strcasecmp (g_strstrip (priority), "important") == 0;
      declaration.size = strlen (g_strstrip (value));
      if (declaration.property == N_PROPERTIES || declaration.size == 0)
        continue;
      declaration.value = g_string_chunk_insert (styles->values, value);
      offer (declarations, declaration);
    }
  return declarations;
}

void
swoop_svg_refuse_styles (SwoopImportJob *job)
{
  swoop_import_fail (
      job, SWOOP_ERROR_LIMIT,
      _ ("the style sheet is too large or too intricate; save the drawing with attributes instead"));
}

static void
add_rule (SwoopSvgStyles *styles, SwoopSelector *selector, GArray *declarations)
{
  Rule rule = { selector, g_array_ref (declarations), swoop_selector_get_specificity (selector),
                ++styles->rule_count };
  g_autofree char *key = swoop_selector_dup_key (selector);

  if (!g_hash_table_contains (styles->rules, key))
    g_hash_table_insert (styles->rules, g_strdup (key), g_ptr_array_new_with_free_func (rule_free));
  g_ptr_array_add (g_hash_table_lookup (styles->rules, key), g_memdup2 (&rule, sizeof rule));
}

static void
warn_of_rule (SwoopSvgStyles *styles, const char *prelude)
{
  swoop_import_warn (styles->job, _ ("ignored “%.60s” in the style sheet, which may move or hide things"),
                     prelude);
}

static void
read_rule (SwoopSvgStyles *styles, const char *selectors, char *block)
{
  g_autoptr (GArray) declarations = read_declarations (styles, block);
  gboolean understood = TRUE;

  if (declarations->len == 0)
    return;
  styles->selector_bytes += strlen (selectors);
  for (const char *at = selectors; *at != '\0' && styles->job->error == NULL; at += *at == ',')
    {
      SwoopSelector *selector = swoop_selector_scan (&at);

      if (selector != NULL)
        add_rule (styles, selector, declarations);
      else
        understood = FALSE;
      if (styles->rule_count > SWOOP_MAX_STYLE_SELECTORS || styles->selector_bytes > MAX_SELECTOR_BYTES)
        swoop_svg_refuse_styles (styles->job);
    }
  if (!understood)
    warn_of_rule (styles, selectors);
}

static gboolean
is_for_any_screen (const char *media)
{
  return g_strv_contains ((const char *[]){ "", "all", "screen", "only screen", NULL }, media);
}

static void read_rules (SwoopSvgStyles *styles, char *text, guint depth);

static void
read_at_rule (SwoopSvgStyles *styles, const char *prelude, char *block, guint depth)
{
  const guint max_depth = 4;
  const char *media = g_str_has_prefix (prelude, "@media ") ? prelude + strlen ("@media ") : NULL;
  gboolean places = strstr (block, "transform") || strstr (block, "translate") || strstr (block, "display");

  if (strstr (prelude, "keyframes") != NULL)
    swoop_import_warn (styles->job, _ ("skipped the drawing’s animation"));
  else if (media != NULL && is_for_any_screen (media) && depth < max_depth)
    read_rules (styles, block, depth + 1);
  else if (places && g_strcmp0 (media, "print") != 0 && !g_str_has_prefix (prelude, "@font-face"))
    warn_of_rule (styles, prelude);
}

/* Cuts @text up. */
static void
read_rules (SwoopSvgStyles *styles, char *text, guint depth)
{
  while (*text != '\0' && styles->job->error == NULL && count_item (styles))
    {
      char *prelude = text + strspn (text, " "), *block;
      gboolean has_block = *find_stop (prelude, "{;") == '{';

      block = split (prelude, "{;");
      text = has_block ? split (block, "}") : block;
      g_strchomp (prelude);
      if (has_block && *prelude == '@')
        read_at_rule (styles, prelude, block, depth);
      else if (has_block)
        read_rule (styles, prelude, block);
      else if (g_str_has_prefix (prelude, "@import") && strstr (prelude, "font") == NULL)
        warn_of_rule (styles, prelude);
    }
}

static void
read_sheets (SwoopSvgStyles *styles, const SwoopElement *element)
{
  const char *media = swoop_element_get (element, "media");

  if (g_str_equal (swoop_svg_get_tag (element), "style") && element->text != NULL &&
      g_strcmp0 (media, "print") != 0)
    {
      g_autofree char *text = dup_plain (element->text->str);

      styles->job->line = element->line;
      read_rules (styles, text, 0);
    }
  for (const SwoopElement *child = element->first_child; child != NULL; child = child->next)
    read_sheets (styles, child);
}

static void
apply_rules (SwoopSvgStyles *styles, const SwoopElement *element, const char *sign, const char *name,
             GArray *applied)
{
  g_autofree char *key = g_strconcat (sign, name, NULL);
  const GPtrArray *rules = g_hash_table_lookup (styles->rules, key);

  for (guint i = 0; rules != NULL && i < rules->len && styles->steps <= SWOOP_MAX_STYLE_STEPS; i++)
    {
      const Rule *rule = g_ptr_array_index (rules, i);

      if (!swoop_selector_matches (rule->selector, element, &styles->steps))
        continue;
      for (guint k = 0; k < rule->declarations->len; k++)
        {
          Declaration declaration = g_array_index (rule->declarations, Declaration, k);

          declaration.specificity = rule->specificity;
          declaration.order = rule->order;
          styles->steps += declaration.size + applied->len;
          offer (applied, declaration);
        }
    }
}

static void
cascade (SwoopSvgStyles *styles, const SwoopElement *element)
{
  const char *style = swoop_element_get (element, "style"), *id = swoop_element_get (element, "id");
  g_autofree char *block = dup_plain (style ? style : "");
  g_autofree char *classes = g_strdup (styles->rule_count > 0 ? swoop_element_get (element, "class") : NULL);
  g_autoptr (GArray) applied = read_declarations (styles, block);

  apply_rules (styles, element, "", "", applied);
  if (id != NULL)
    apply_rules (styles, element, "#", id, applied);
  for (char *rest = classes, *name; (name = strsep (&rest, SPACE)) != NULL && count_item (styles);)
    apply_rules (styles, element, ".", name, applied);
  if (applied->len > 0)
    g_hash_table_insert (styles->by_element, (gpointer) element, g_steal_pointer (&applied));
  for (const SwoopElement *child = element->first_child; child != NULL; child = child->next)
    cascade (styles, child);
}

SwoopSvgStyles *
swoop_svg_styles_new (SwoopImportJob *job, const SwoopElement *root)
{
  SwoopSvgStyles *styles = g_new0 (SwoopSvgStyles, 1);

  styles->job = job;
  styles->values = g_string_chunk_new (1024);
  styles->rules = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  styles->by_element = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  read_sheets (styles, root);
  cascade (styles, root);
  if (styles->steps > SWOOP_MAX_STYLE_STEPS)
    swoop_svg_refuse_styles (styles->job);
  return styles;
}

void
swoop_svg_styles_free (SwoopSvgStyles *styles)
{
  g_string_chunk_free (styles->values);
  g_hash_table_unref (styles->rules);
  g_hash_table_unref (styles->by_element);
  g_free (styles);
}

const char *
swoop_svg_styles_get (const SwoopSvgStyles *styles, const SwoopElement *element, const char *name)
{
  const GArray *applied = g_hash_table_lookup (styles->by_element, element);
  guint property = find_property (name);

  for (guint i = 0; applied != NULL && i < applied->len; i++)
    if (g_array_index (applied, Declaration, i).property == property)
      return g_array_index (applied, Declaration, i).value;
  return property >= FIRST_CSS_ONLY && property < N_PROPERTIES ? NULL : swoop_element_get (element, name);
}

gsize
swoop_svg_styles_get_size (const SwoopSvgStyles *styles, const SwoopElement *element)
{
  const GArray *applied = g_hash_table_lookup (styles->by_element, element);
  gsize size = 0;

  for (guint i = 0; applied != NULL && i < applied->len; i++)
    size += g_array_index (applied, Declaration, i).size;
  return size;
}
