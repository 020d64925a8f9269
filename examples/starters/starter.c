#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    char line[4096], *words[512];
    srand(time(NULL) + clock());
    while (fgets(line, sizeof line, stdin)) {
        /* The game, your mark, the milliseconds, the board, and then the moves. */
        int count = 0;
        for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) words[count++] = word;
        puts(words[4 + rand() % (count - 4)]);
        fflush(stdout);
    }
}
