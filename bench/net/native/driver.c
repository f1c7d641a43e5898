// driver host|guest ADDRESS TICK_MS
// Sends each line of input over one transport, chosen at compile time, and prints each line that arrives.
// It prints "ready" once connected, and ends when the link dies. Timers ring only on multiples of TICK_MS.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <math.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PORT = 5000, IDLE_MS = 100 };

static int sock;

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static void print(const void *bytes, long length) { write(STDOUT_FILENO, bytes, length); }

// Each transport has `start`, `transmit`, and `service`, which returns the milliseconds until it is next due.
#if defined(WITH_ENET)
#include <enet/enet.h>

static ENetHost *host;
static ENetPeer *peer;

static void start(int hosting, struct sockaddr_in other) {
  enet_initialize();
  host = enet_host_create(&(ENetAddress){ENET_HOST_ANY, PORT}, 1, 1, 0, 0);
  sock = host->socket;
  if (!hosting) enet_host_connect(host, &(ENetAddress){other.sin_addr.s_addr, PORT}, 1, 0);
}

static void transmit(const char *line, long length) {
  enet_peer_send(peer, 0, enet_packet_create(line, length, ENET_PACKET_FLAG_RELIABLE));
  enet_host_flush(host);
}

static double service(int readable) {
  ENetEvent event;
  while (enet_host_service(host, &event, 0) > 0) {
    if (event.type == ENET_EVENT_TYPE_DISCONNECT) exit(1);
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
      peer = event.peer;
      print("ready\n", 6);
    } else {
      print(event.packet->data, event.packet->dataLength);
      enet_packet_destroy(event.packet);
    }
  }
  return peer && enet_list_empty(&peer->sentReliableCommands) ? IDLE_MS : 1;
}

#elif defined(WITH_KCP)
#include <ikcp.h>

static ikcpcb *kcp;

static int output(const char *bytes, int length, ikcpcb *unused, void *user) { return send(sock, bytes, length, 0); }

static void start(int hosting, struct sockaddr_in other) {
  sock = socket(AF_INET, SOCK_DGRAM, 0);
  bind(sock, (struct sockaddr *)&(struct sockaddr_in){AF_INET, htons(PORT)}, sizeof other);
  connect(sock, (struct sockaddr *)&other, sizeof other);
  kcp = ikcp_create(1, NULL);
  ikcp_setoutput(kcp, output);
  // Its fastest documented mode, and every message and acknowledgement is flushed at once besides.
  ikcp_nodelay(kcp, 2, 10, 1, 1);
  kcp->rx_minrto = 10;
  print("ready\n", 6);
}

static void transmit(const char *line, long length) {
  ikcp_update(kcp, (long)now_ms());
  ikcp_send(kcp, line, length);
  ikcp_flush(kcp);
}

static double service(int readable) {
  char bytes[1500];
  long length;
  ikcp_update(kcp, (long)now_ms());
  while ((length = recv(sock, bytes, sizeof bytes, MSG_DONTWAIT)) > 0) ikcp_input(kcp, bytes, length);
  while ((length = ikcp_recv(kcp, bytes, sizeof bytes)) > 0) print(bytes, length);
  if (readable) ikcp_flush(kcp);
  IUINT32 now = (long)now_ms();
  return ikcp_waitsnd(kcp) ? fmax(1, ikcp_check(kcp, now) - now) : IDLE_MS;
}

#else

static void start(int hosting, struct sockaddr_in other) {
  sock = socket(AF_INET, SOCK_STREAM, 0);
  if (hosting) {
    bind(sock, (struct sockaddr *)&(struct sockaddr_in){AF_INET, htons(PORT)}, sizeof other);
    listen(sock, 1);
    sock = accept(sock, NULL, NULL);
  } else {
    for (int tries = 0; connect(sock, (struct sockaddr *)&other, sizeof other) != 0; tries++) {
      if (tries == 100) exit(1);
      usleep(100000);
    }
  }
  setsockopt(sock, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  print("ready\n", 6);
}

static void transmit(const char *line, long length) { send(sock, line, length, 0); }

static double service(int readable) {
  char bytes[1500];
  long length = readable ? recv(sock, bytes, sizeof bytes, 0) : 0;
  if (readable && length <= 0) exit(1);
  print(bytes, length);
  return 900;
}
#endif

int main(int argc, char **argv) {
  if (argc != 4) return 2;
  start(strcmp(argv[1], "host") == 0, (struct sockaddr_in){AF_INET, htons(PORT), {inet_addr(argv[2])}});
  double tick_ms = atof(argv[3]);
  struct pollfd inputs[] = {{STDIN_FILENO, POLLIN}, {sock, POLLIN}};
  for (;;) {
    double wait_ms = service(inputs[1].revents);
    if (tick_ms > 0) wait_ms += tick_ms - fmod(now_ms() + wait_ms, tick_ms);
    ppoll(inputs, 2, &(struct timespec){0, wait_ms * 1e6}, NULL);
    if (!inputs[0].revents) continue;
    char line[256];
    long length = read(STDIN_FILENO, line, sizeof line);
    if (length <= 0) return 0;
    transmit(line, length);
  }
}
