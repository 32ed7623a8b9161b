/* Holds, which stop or skip an actor's clock */

typedef struct
{
  double scene; /* the time at which other actors are read */
  double clock; /* the time on which a body's start is counted */
  int running;
} Moment;

static HOT Moment
read_clock (const unsigned char *bytes, List holds, double time)
{
  Moment moment = { time, time, 1 };
  double lost = 0;
  Hold hold;

  for (int i = 0; READ_ENTRY (bytes, holds, i, hold) && time + BREAK_SLACK >= hold.time; i++)
    {
      if (time + BREAK_SLACK < hold.time + hold.duration)
        {
          moment.clock = hold.time;
          moment.running = 0;
          break;
        }
      lost += hold.duration;
    }
  moment.clock -= lost;
  return moment;
}

/* When the clock first reaches or passes `clock`. */
static double
find_scene_time (const unsigned char *bytes, List holds, double clock)
{
  double lost = 0, earliest = -HUGE_VAL;
  Hold hold;

  for (int i = 0; READ_ENTRY (bytes, holds, i, hold) && clock - BREAK_SLACK > hold.time - lost; i++)
    {
      lost += hold.duration;
      earliest = hold.time;
    }
  return fmax (clock + lost, earliest);
}
