// Preloaded into a server, it stands between the disk and every flush, SQLite's own included.
// FLUSH_MICROSECONDS is the least that a flush takes. In the folder DISK_ORDERS, a file named `hold` makes
// flushes wait, which they say by making `waiting`, and one named `fail` makes them fail. With `-database`
// after its name, an order concerns only the database itself, which only a checkpoint flushes.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int is_the_database(int descriptor) {
  char link[64], path[PATH_MAX] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  const char *ending = readlink(link, path, sizeof path - 1) > 0 ? strrchr(path, '.') : NULL;
  return ending && !strcmp(ending, ".sqlite3");
}

static int is_ordered(const char *folder, const char *order, int descriptor) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", folder, order);
  if (!access(path, F_OK)) return 1;
  snprintf(path, sizeof path, "%s/%s-database", folder, order);
  return !access(path, F_OK) && is_the_database(descriptor);
}

static void say_waiting(const char *folder) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/waiting", folder);
  close(creat(path, 0600));
}

static int flush(const char *name, int descriptor) {
  const char *folder = getenv("DISK_ORDERS"), *least = getenv("FLUSH_MICROSECONDS");
  if (folder && is_ordered(folder, "hold", descriptor)) {
    say_waiting(folder);
    while (is_ordered(folder, "hold", descriptor)) usleep(2000);
  }
  if (folder && is_ordered(folder, "fail", descriptor)) {
    errno = EIO;
    return -1;
  }
  struct timespec end;
  clock_gettime(CLOCK_MONOTONIC, &end);
  long long nanoseconds = end.tv_nsec + (least ? atoll(least) * 1000 : 0);
  end.tv_sec += nanoseconds / 1000000000;
  end.tv_nsec = nanoseconds % 1000000000;
  int result = ((int (*)(int))dlsym(RTLD_NEXT, name))(descriptor);
  while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL) == EINTR) continue;
  return result;
}

int fsync(int descriptor) { return flush("fsync", descriptor); }

int fdatasync(int descriptor) { return flush("fdatasync", descriptor); }
