// wire NETNS NETNS LOSS BURST_MS DELAY_MS JITTER_MS
// Joins two network namespaces by a "wlan0" each, and delays and loses what passes, TCP and UDP alike.
// It prints a line when the devices exist, starts losing packets at the first line of input, and ends with its input.
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/if_tun.h>
#include <math.h>
#include <net/if.h>
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { MOST_HELD = 1024, FRAME_BYTES = 1600 };

typedef struct { double due; int to, length; unsigned char bytes[FRAME_BYTES]; } Frame;
typedef struct { int bad; double seen_at; } Spell;

static Frame held[MOST_HELD];

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int open_tap(const char *netns) {
  char path[256];
  snprintf(path, sizeof path, "/run/netns/%s", netns);
  struct ifreq request = {.ifr_name = "wlan0", .ifr_flags = IFF_TAP | IFF_NO_PI};
  int tap = setns(open(path, O_RDONLY), CLONE_NEWNET) ? -1 : open("/dev/net/tun", O_RDWR);
  if (tap >= 0 && ioctl(tap, TUNSETIFF, &request) == 0) return tap;
  perror("wire");
  exit(1);
}

// Good and bad spells of exponential length. With no burst length, each packet is lost on its own.
static int loses(Spell *spell, double loss, double burst_ms) {
  double now = now_ms();
  double memory = burst_ms > 0 ? exp(-(now - spell->seen_at) / (burst_ms * (1 - loss))) : 0;
  spell->seen_at = now;
  return spell->bad = drand48() < loss + (spell->bad - loss) * memory;
}

int main(int argc, char **argv) {
  if (argc != 7) return 2;
  struct pollfd ends[] = {{open_tap(argv[1]), POLLIN}, {open_tap(argv[2]), POLLIN}, {STDIN_FILENO, POLLIN}};
  double loss = 0, burst_ms = atof(argv[4]), delay_ms = atof(argv[5]), jitter_ms = atof(argv[6]);
  Spell spells[2] = {0};
  int count = 0;
  srand48(getpid());
  puts("ready");
  fflush(stdout);

  for (;;) {
    double wait_ms = 1000;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      double left = held[i].due - now_ms();
      if (left <= 0) {
        write(held[i].to, held[i].bytes, held[i].length);
        continue;
      }
      wait_ms = fmin(wait_ms, left);
      held[kept++] = held[i];
    }
    count = kept;
    ppoll(ends, 3, &(struct timespec){0, fmin(wait_ms, 999) * 1e6}, NULL);
    if (ends[2].revents) {
      char line[64];
      if (read(STDIN_FILENO, line, sizeof line) <= 0) return 0;
      loss = atof(argv[3]);
    }
    for (int side = 0; side < 2; side++) {
      if (!ends[side].revents) continue;
      Frame *frame = &held[count];
      frame->length = read(ends[side].fd, frame->bytes, FRAME_BYTES);
      frame->to = ends[1 - side].fd;
      frame->due = now_ms() + delay_ms + jitter_ms * (2 * drand48() - 1);
      int ipv4 = frame->bytes[12] == 0x08 && frame->bytes[13] == 0x00;
      if (frame->length > 0 && count + 1 < MOST_HELD && !(ipv4 && loses(&spells[side], loss, burst_ms))) count++;
    }
  }
}
