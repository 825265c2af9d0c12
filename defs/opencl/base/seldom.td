include "devhdr/schema.td"

// Put these first and last among the items of a long conditional that most compiles skip. Clang lexes every token
// of a branch that it skips, but hardly looks at a comment; and `#pragma mark` ignores the rest of its line. So the
// items between are a comment just when their branch is not taken. None of them may hold a block comment.
class BeginSeldom : Code<"#pragma mark /* Code, not a comment, unless Clang is skipping it.">;
class EndSeldom : Code<"// */">;
