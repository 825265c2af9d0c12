// Compiles the kernel on standard input with hipRTC, with devhdr_hip.h in place
// of hipRTC's own header, and writes the code object to standard output. The
// arguments are further options. It needs no GPU.
#include <stdio.h>
#include <stdlib.h>

// From <hip/hiprtc.h>, so that the library alone is enough to build this.
typedef struct Program *Program;
int hiprtcCreateProgram(Program *, const char *source, const char *name,
                        int headers, const char **texts, const char **names);
int hiprtcCompileProgram(Program, int count, const char **options);
int hiprtcGetProgramLogSize(Program, size_t *);
int hiprtcGetProgramLog(Program, char *);
int hiprtcGetCodeSize(Program, size_t *);
int hiprtcGetCode(Program, char *);

static void print(Program program, int (*getSize)(Program, size_t *),
                  int (*get)(Program, char *), FILE *file) {
  size_t size = 0;
  getSize(program, &size);
  char *bytes = malloc(size + 1);
  get(program, bytes);
  fwrite(bytes, 1, size, file);
  free(bytes);
}

int main(int count, char **arguments) {
  char *source = NULL;
  size_t capacity = 0;
  Program program;
  if (getdelim(&source, &capacity, '\0', stdin) < 0 ||
      hiprtcCreateProgram(&program, source, "kernel.hip", 0, NULL, NULL))
    return 2;

  const char *options[count + 3];
  int used = 0;
  options[used++] = "--hiprtc-no-builtin-header";
  options[used++] = "-nogpuinc";
  options[used++] = "-include";
  options[used++] = "devhdr_hip.h";
  for (int i = 1; i < count; ++i)
    options[used++] = arguments[i];

  if (hiprtcCompileProgram(program, used, options)) {
    print(program, hiprtcGetProgramLogSize, hiprtcGetProgramLog, stderr);
    return 1;
  }
  print(program, hiprtcGetCodeSize, hiprtcGetCode, stdout);
}
