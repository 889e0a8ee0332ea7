/* Splits a header's text into comments and pieces of code, as far as comments.c needs it. */
#ifndef COMMENTS_LEXER_H
#define COMMENTS_LEXER_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t start, end;
    size_t line, last_line, column;
    bool follows_code; /* on its line */
    bool is_line;      /* starts with two slashes */
    bool is_doc;       /* in one of Doxygen's styles */
    bool points_back;  /* has Doxygen's "<" */
} Comment;

/* A directive, or code up to a comma, semicolon or brace. Each constant is a piece of its own. */
typedef struct {
    size_t name; /* the offset of its first token, or of a macro's name */
    size_t end;
    size_t line, last_line, column;
    size_t next_comment; /* the first comment that comes after its start */
    bool is_constant;    /* could be one, judging by its punctuation */
} Piece;

/* Appends to an array of Comment and an array of Piece. Takes any bytes, with a NUL after them. */
void lex(const char *text, size_t length, GArray *comments, GArray *pieces);

/* How much of the text after a comment's opening is the "<" that ties it to what came before. */
size_t back_sign_length(const char *text, bool is_doc);

#endif
