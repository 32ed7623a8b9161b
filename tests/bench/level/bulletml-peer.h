/* A pattern of bullets that libbulletml runs, a frame at a time. */
#pragma once

#ifdef __cplusplus
extern "C"
{
#endif

  typedef struct BulletmlField BulletmlField;

  BulletmlField *bulletml_field_new (const char *file);
  void bulletml_field_free (BulletmlField *field);

  /* Returns how many are alive. */
  int bulletml_field_step (BulletmlField *field);

#ifdef __cplusplus
}
#endif
