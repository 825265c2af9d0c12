// Compiles from several threads, and then in a child, with a hipRTC that it
// links.
#include <pthread.h>
#include <stddef.h>
#include <sys/wait.h>
#include <unistd.h>

int hiprtcCreateProgram(void **, const char *source, const char *name,
                        int headers, const char **texts, const char **names);
int hiprtcCompileProgram(void *, int count, const char **options);

static void *compile(void *unused) {
  void *program;
  const char *option = "--offload-arch=gfx942";
  if (hiprtcCreateProgram(&program,
                          "__global__ void k(float *p) { *p = erff(*p); }",
                          "k.hip", 0, NULL, NULL) ||
      hiprtcCompileProgram(program, 1, &option))
    _exit(1);
  return NULL;
}

int main(void) {
  pthread_t threads[3];
  for (int i = 0; i < 3; ++i)
    pthread_create(&threads[i], NULL, compile, NULL);
  for (int i = 0; i < 3; ++i)
    pthread_join(threads[i], NULL);
  int ending = 0;
  if (fork() == 0)
    compile(NULL);
  else
    wait(&ending);
  return ending != 0;
}
