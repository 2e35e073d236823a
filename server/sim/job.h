/* Work on the database, and the reload that follows from it. The slow part touches no world, so a
   live server does it off its loop. */
#pragma once

#include "db/edit.h"
#include "db/query.h"
#include "server/sim/simulation.h"

typedef enum {
    JOB_WATCH, /* Reloads if another program has changed the database. */
    JOB_RELOAD,
    JOB_SQL,
    JOB_EDIT,
    JOB_CHECK, /* Lints the snapshot, and reloads nothing. */
} JobKind;

struct Job {
    JobKind kind;
    Session *origin; /* Resumed at the end, if it is busy. May be NULL. */
    Text sql;
    Edit edit;
    int32_t about; /* The entry to check. */
    /* May be NULL. Called last of all, on the loop. */
    void (*done)(void *context, const Job *job);
    void *done_context;

    bool failed; /* The statement or edit changed nothing; `error` says why. */
    Text error;
    QueryResult result;
    Content *content; /* The new snapshot; after job_finish(), the old one. */
    Text load_error;
    Text new_findings;
    Text findings; /* Of a check: JSON objects, with commas between. */
    Text report;   /* What was reloaded. Every session but the origin has been told. */
};

Job *job_create(JobKind kind);
/* Accepts NULL. */
void job_free(Job *job);

/* On any thread, while no other job is between its work and its finish. */
void job_work(Simulation *simulation, Job *job);
/* Between ticks. Swaps the new content in. */
void job_finish(Simulation *simulation, Job *job);
