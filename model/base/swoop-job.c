#include "model/base/swoop-job.h"

#include <sys/resource.h>

#define NICENESS 5

typedef enum
{
  WAITING,
  RUNNING,
  DONE
} State;

/* Its owner has a reference, and so has each queue that it is in. */
struct SwoopJob
{
  void (*run) (gpointer data);
  gpointer data;
  GDestroyNotify free_data;
  int state;
  gboolean hurried;
};

/* The mutex guards the queues and the pool. The pool is only told how many jobs those have. */
static GMutex mutex;
static GCond finished;
static GQueue ordinary, urgent;
static GThreadPool *pool;

static void
clear_job (gpointer data)
{
  SwoopJob *job = data;

  job->free_data (job->data);
}

static void
release (SwoopJob *job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static void
run_if_waiting (SwoopJob *job)
{
  if (!g_atomic_int_compare_and_exchange (&job->state, WAITING, RUNNING))
    return;
  job->run (job->data);
  g_mutex_lock (&mutex);
  g_atomic_int_set (&job->state, DONE);
  g_cond_broadcast (&finished);
  g_mutex_unlock (&mutex);
}

/* So that the window has a core when it needs one. Only Linux gives each thread a niceness of its own. The
 * pool is exclusive, so no other work inherits it. */
static void
give_way (void)
{
#ifdef __linux__
  setpriority (PRIO_PROCESS, 0, NICENESS);
#endif
}

static void
run_next (gpointer token, gpointer unused)
{
  SwoopJob *job;

  give_way ();
  g_mutex_lock (&mutex);
  job = g_queue_pop_head (urgent.length > 0 ? &urgent : &ordinary);
  g_mutex_unlock (&mutex);
  run_if_waiting (job);
  release (job);
}

static void
enqueue (GQueue *queue, SwoopJob *job)
{
  g_mutex_lock (&mutex);
  if (pool == NULL)
    pool = g_thread_pool_new (run_next, NULL, (int) g_get_num_processors (), TRUE, NULL);
  g_queue_push_tail (queue, g_atomic_rc_box_acquire (job));
  g_mutex_unlock (&mutex);
  g_thread_pool_push (pool, queue, NULL);
}

SwoopJob *
swoop_job_new (void (*run) (gpointer data), gpointer data, GDestroyNotify free_data)
{
  SwoopJob *job = g_atomic_rc_box_new (SwoopJob);

  *job = (SwoopJob){ run, data, free_data, WAITING };
  return job;
}

void
swoop_job_queue (SwoopJob *job)
{
  enqueue (&ordinary, job);
}

SwoopJob *
swoop_job_start (void (*run) (gpointer data), gpointer data, GDestroyNotify free_data)
{
  SwoopJob *job = swoop_job_new (run, data, free_data);

  swoop_job_queue (job);
  return job;
}

void
swoop_job_hurry (SwoopJob *job)
{
  if (job->hurried || g_atomic_int_get (&job->state) != WAITING)
    return;
  job->hurried = TRUE;
  enqueue (&urgent, job);
}

gboolean
swoop_job_is_done (SwoopJob *job)
{
  return g_atomic_int_get (&job->state) == DONE;
}

gpointer
swoop_job_finish (SwoopJob *job)
{
  run_if_waiting (job);
  g_mutex_lock (&mutex);
  while (!swoop_job_is_done (job))
    g_cond_wait (&finished, &mutex);
  g_mutex_unlock (&mutex);
  return job->data;
}

void
swoop_job_free (SwoopJob *job)
{
  if (job == NULL)
    return;
  g_atomic_int_compare_and_exchange (&job->state, WAITING, DONE);
  release (job);
}

GPtrArray *
swoop_jobs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_job_free);
}
