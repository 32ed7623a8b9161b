/* Gives Godot the class SwoopNative, which does the nodes' heavy work with the C runtime. It has the methods
 * of methods.c, and these:
 *
 *   load (bytes: PackedByteArray) -> bool
 *   describe_error () -> String
 *
 * SPDX-License-Identifier: MIT
 */
#include "methods.h"

#include <gdextension_interface.h>
#include <stdlib.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__ ((visibility ("default")))
#endif

/* Godot knows a method by its name and the hash of its signature. These are from extension_api.json. */
#define SIZE_HASH 3173160232
#define RESIZE_HASH 848867239

/* Godot's own values, of which only the size matters here. All zeros is an empty one. */
typedef struct
{
  void *opaque;
} StringName, String;

typedef struct
{
  void *opaque[2];
} PackedArray;

static struct
{
  GDExtensionClassLibraryPtr library;
  StringName class_name, parent_name;
  GDExtensionInterfaceClassdbConstructObject2 classdb_construct_object2;
  GDExtensionInterfaceClassdbRegisterExtensionClass4 classdb_register_extension_class4;
  GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
  GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
  GDExtensionInterfaceGetVariantFromTypeConstructor get_variant_from_type_constructor;
  GDExtensionInterfaceGetVariantToTypeConstructor get_variant_to_type_constructor;
  GDExtensionInterfaceObjectSetInstance object_set_instance;
  GDExtensionInterfacePackedByteArrayOperatorIndexConst packed_byte_array_operator_index_const;
  GDExtensionInterfacePackedFloat32ArrayOperatorIndex packed_float32_array_operator_index;
  GDExtensionInterfacePackedFloat64ArrayOperatorIndex packed_float64_array_operator_index;
  GDExtensionInterfaceStringNewWithUtf8Chars string_new_with_utf8_chars;
  GDExtensionInterfaceStringNameNewWithLatin1Chars string_name_new_with_latin1_chars;
  GDExtensionInterfaceVariantGetPtrBuiltinMethod variant_get_ptr_builtin_method;
  GDExtensionInterfaceVariantGetPtrDestructor variant_get_ptr_destructor;
  GDExtensionInterfaceVariantGetType variant_get_type;
} godot;

static StringName
make_name (const char *text)
{
  StringName name;

  godot.string_name_new_with_latin1_chars (&name, text, false);
  return name;
}

static void
destroy (GDExtensionVariantType type, void *value)
{
  godot.variant_get_ptr_destructor (type) (value);
}

/* Calls a method of a packed array that takes one integer or none, and returns one. */
static int64_t
call_array (GDExtensionVariantType type, PackedArray *array, const char *method, GDExtensionInt hash,
            const int64_t *argument)
{
  StringName name = make_name (method);
  GDExtensionConstTypePtr arguments[] = { argument };
  int64_t result = 0;

  godot.variant_get_ptr_builtin_method (type, &name, hash) (array, arguments, &result, argument != NULL);
  destroy (GDEXTENSION_VARIANT_TYPE_STRING_NAME, &name);
  return result;
}

static bool
check_count (GDExtensionInt count, int wanted, GDExtensionCallError *error)
{
  if (count == wanted)
    return true;
  error->error =
      count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
  error->expected = wanted;
  return false;
}

/* Converts an argument into `value`, or else sets `error`. A boolean or an integer will do for a float. */
static bool
unpack (const GDExtensionConstVariantPtr *arguments, int index, GDExtensionVariantType type, void *value,
        GDExtensionCallError *error)
{
  GDExtensionVariantType given = godot.variant_get_type (arguments[index]);
  bool is_whole = given == GDEXTENSION_VARIANT_TYPE_BOOL || given == GDEXTENSION_VARIANT_TYPE_INT;

  if (given != type && !(is_whole && type == GDEXTENSION_VARIANT_TYPE_FLOAT))
    {
      *error = (GDExtensionCallError){ GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, index, (int32_t) type };
      return false;
    }
  godot.get_variant_to_type_constructor (type) (value, (GDExtensionVariantPtr) arguments[index]);
  return true;
}

static void
load (void *data, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr *arguments,
      GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error)
{
  const GDExtensionVariantType type = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
  PackedArray bytes;
  GDExtensionBool loaded;
  int64_t size;

  if (!check_count (count, 1, error) || !unpack (arguments, 0, type, &bytes, error))
    return;
  size = call_array (type, &bytes, "size", SIZE_HASH, NULL);
  loaded = size > 0 &&
           swoop_native_load (instance, godot.packed_byte_array_operator_index_const (&bytes, 0), size);
  destroy (type, &bytes);
  godot.get_variant_from_type_constructor (GDEXTENSION_VARIANT_TYPE_BOOL) (result, &loaded);
}

static void
describe_error (void *data, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr *arguments,
                GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error)
{
  const SwoopNative *native = instance;
  String message;

  godot.string_new_with_utf8_chars (&message, swoop_result_message (native->error));
  godot.get_variant_from_type_constructor (GDEXTENSION_VARIANT_TYPE_STRING) (result, &message);
  destroy (GDEXTENSION_VARIANT_TYPE_STRING, &message);
}

static GDExtensionVariantType
get_result_type (const SwoopNativeMethod *method)
{
  if (method->run != NULL)
    return GDEXTENSION_VARIANT_TYPE_INT;
  return method->is_exact ? GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT64_ARRAY
                          : GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY;
}

static void *
get_array_start (const SwoopNativeMethod *method, PackedArray *array)
{
  if (method->is_exact)
    return godot.packed_float64_array_operator_index (array, 0);
  return godot.packed_float32_array_operator_index (array, 0);
}

static void
return_array (const SwoopNativeMethod *method, const SwoopNative *native, const double *numbers,
              GDExtensionVariantPtr result)
{
  GDExtensionVariantType type = get_result_type (method);
  int64_t size = method->measure (native, numbers);
  PackedArray array = { 0 };

  if (size > 0 && call_array (type, &array, "resize", RESIZE_HASH, &size) == 0)
    method->write (native, numbers, get_array_start (method, &array));
  godot.get_variant_from_type_constructor (type) (result, &array);
  destroy (type, &array);
}

/* `data` is the method. Until a motion has been loaded, none does anything. */
static void
run_method (void *data, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr *arguments,
            GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error)
{
  const SwoopNativeMethod *method = data;
  SwoopNative *native = instance;
  double numbers[SWOOP_MAX_ARGUMENTS];
  int64_t answer;

  if (!check_count (count, method->argument_count, error) || native->bytes == NULL)
    return;
  for (int i = 0; i < method->argument_count; i++)
    if (!unpack (arguments, i, GDEXTENSION_VARIANT_TYPE_FLOAT, &numbers[i], error))
      return;
  if (method->run == NULL)
    {
      return_array (method, native, numbers, result);
      return;
    }
  answer = method->run (native, numbers);
  godot.get_variant_from_type_constructor (GDEXTENSION_VARIANT_TYPE_INT) (result, &answer);
}

static GDExtensionObjectPtr
create_instance (void *data, GDExtensionBool notify)
{
  SwoopNative *native = calloc (1, sizeof *native);
  GDExtensionObjectPtr object;

  if (native == NULL)
    return NULL;
  object = godot.classdb_construct_object2 (&godot.parent_name);
  godot.object_set_instance (object, &godot.class_name, native);
  return object;
}

static void
free_instance (void *data, GDExtensionClassInstancePtr instance)
{
  swoop_native_clear (instance);
  free (instance);
}

/* Godot calls a method that takes any arguments only with variants, so it needs no second entry point. */
static void
add_method (const char *text, GDExtensionClassMethodCall call, const void *data,
            GDExtensionVariantType returned)
{
  StringName name = make_name (text), no_name = { 0 };
  String no_hint = { 0 };
  GDExtensionPropertyInfo result = { returned, &no_name, &no_name, 0, &no_hint, 0 };
  GDExtensionClassMethodInfo method = {
    .name = &name,
    .method_userdata = (void *) data,
    .call_func = call,
    .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
    .has_return_value = true,
    .return_value_info = &result,
  };

  godot.classdb_register_extension_class_method (godot.library, &godot.class_name, &method);
  destroy (GDEXTENSION_VARIANT_TYPE_STRING_NAME, &name);
}

static void
initialize (void *data, GDExtensionInitializationLevel level)
{
  GDExtensionClassCreationInfo4 class = {
    .is_exposed = true,
    .create_instance_func = create_instance,
    .free_instance_func = free_instance,
  };

  if (level != GDEXTENSION_INITIALIZATION_SCENE)
    return;
  godot.class_name = make_name ("SwoopNative");
  godot.parent_name = make_name ("RefCounted");
  godot.classdb_register_extension_class4 (godot.library, &godot.class_name, &godot.parent_name, &class);
  add_method ("load", load, NULL, GDEXTENSION_VARIANT_TYPE_BOOL);
  add_method ("describe_error", describe_error, NULL, GDEXTENSION_VARIANT_TYPE_STRING);
  for (const SwoopNativeMethod *method = swoop_native_methods; method->name != NULL; method++)
    add_method (method->name, run_method, method, get_result_type (method));
}

static void
deinitialize (void *data, GDExtensionInitializationLevel level)
{
  if (level != GDEXTENSION_INITIALIZATION_SCENE)
    return;
  godot.classdb_unregister_extension_class (godot.library, &godot.class_name);
  destroy (GDEXTENSION_VARIANT_TYPE_STRING_NAME, &godot.class_name);
  destroy (GDEXTENSION_VARIANT_TYPE_STRING_NAME, &godot.parent_name);
}

EXPORT GDExtensionBool swoop_native_init (GDExtensionInterfaceGetProcAddress find,
                                          GDExtensionClassLibraryPtr library,
                                          GDExtensionInitialization *setup);

GDExtensionBool
swoop_native_init (GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                   GDExtensionInitialization *setup)
{
  /* By way of a function with no parameters, which converts to any other without a warning. */
#define FIND(name) (godot.name = (__typeof__ (godot.name)) (void (*) (void)) find (#name))
  FIND (classdb_construct_object2);
  FIND (classdb_register_extension_class4);
  FIND (classdb_register_extension_class_method);
  FIND (classdb_unregister_extension_class);
  FIND (get_variant_from_type_constructor);
  FIND (get_variant_to_type_constructor);
  FIND (object_set_instance);
  FIND (packed_byte_array_operator_index_const);
  FIND (packed_float32_array_operator_index);
  FIND (packed_float64_array_operator_index);
  FIND (string_new_with_utf8_chars);
  FIND (string_name_new_with_latin1_chars);
  FIND (variant_get_ptr_builtin_method);
  FIND (variant_get_ptr_destructor);
  FIND (variant_get_type);
#undef FIND
  godot.library = library;
  *setup = (GDExtensionInitialization){ GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize };
  return true;
}
