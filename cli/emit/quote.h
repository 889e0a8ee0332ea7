/* Prints UTF-8 text so that it stays text in the string or comment that carries it. */
#ifndef EMIT_QUOTE_H
#define EMIT_QUOTE_H

/* What goes between the quotation marks of a string literal, in ASCII. */
void print_c_text(const char *text);
void print_rust_text(const char *text);
void print_python_text(const char *text);

/* The same on one line, so that no part of it starts a doctest. */
void print_python_doc(const char *text);

/* A space, and what a shell reads as this one word. */
void print_shell_argument(const char *word);

/* One line of Markdown that renders as the text itself. */
void print_markdown(const char *text);

/* The same for Doxygen, inside a block comment. */
void print_doxygen(const char *text);

#endif
