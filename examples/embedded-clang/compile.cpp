// Compiles the OpenCL kernel on standard input to LLVM IR, all in memory, as a
// driver does. The arguments are build options, such as -DN=4.
#include <devhdr/devhdr.h>

#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Frontend/CompilerInstance.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/VirtualFileSystem.h>

int main(int argc, char **argv) {
  const auto input = llvm::MemoryBuffer::getSTDIN();
  if (!input)
    return 1;
  const llvm::StringRef kernel = (*input)->getBuffer();

  std::vector<const char *> options = {"-triple", "spir64", "-isystem",
                                       "/devhdr", "-finclude-default-header"};
  options.insert(options.end(), argv + 1, argv + argc);

  // The slice needs just what Clang gets: the source and the options.
  const devhdr_file source = {"/kernel.cl", kernel.data(), kernel.size()};
  devhdr_program program = {};
  program.sources = &source;
  program.source_count = 1;
  program.options = options.data();
  program.option_count = options.size();
  program.language = "opencl";
  const std::unique_ptr<const devhdr_result, decltype(&devhdr_free)> slice(
      devhdr_slice(nullptr, &program), devhdr_free);
  if (*slice->message != '\0')
    llvm::errs() << slice->message << "\n";
  if (slice->status != DEVHDR_OK)
    return 1;

  const auto memory =
      llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  const auto add = [&](const llvm::Twine &path, const devhdr_file &file) {
    memory->addFile(path, 0,
                    llvm::MemoryBuffer::getMemBuffer({file.text, file.size}));
  };
  add(source.path, source);
  for (size_t i = 0; i < slice->file_count; ++i)
    add(llvm::Twine("/devhdr/") + slice->files[i].path, slice->files[i]);
  const auto files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
      llvm::vfs::getRealFileSystem());
  files->pushOverlay(memory);

  options.push_back(source.path);
  clang::DiagnosticOptions forOptions;
  const auto invocation = std::make_shared<clang::CompilerInvocation>();
  if (!clang::CompilerInvocation::CreateFromArgs(
          *invocation, options,
          *clang::CompilerInstance::createDiagnostics(*files, forOptions)))
    return 1;
  clang::CompilerInstance compiler(invocation);
  compiler.createVirtualFileSystem(files);
  compiler.createDiagnostics();
  clang::EmitLLVMOnlyAction action;
  if (!compiler.ExecuteAction(action))
    return 1;
  action.takeModule()->print(llvm::outs(), nullptr);
}
