#include "server/sim/pool.h"

#include "ai/base/alloc.h"

#include <pthread.h>

/* Links and notices recurse, and some systems give a thread far less than the main one has. */
enum { STACK_BYTES = 8 << 20 };

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t has_work, all_done;
    ARRAY(pthread_t) threads;
    void (*job)(void *jobs, uint32_t i);
    void *jobs;
    uint32_t count, taken, done;
    bool closing;
};

/* Called, and returns, with the lock held. */
static void work_while_any(Pool *pool)
{
    while (pool->taken < pool->count) {
        uint32_t mine = pool->taken++;
        pthread_mutex_unlock(&pool->lock);
        pool->job(pool->jobs, mine);
        pthread_mutex_lock(&pool->lock);
        if (++pool->done == pool->count)
            pthread_cond_signal(&pool->all_done);
    }
}

static void *serve_pool(void *context)
{
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        if (pool->taken < pool->count)
            work_while_any(pool);
        else
            pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void run_jobs(void *context, void (*job)(void *jobs, uint32_t i), void *jobs, uint32_t count)
{
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->jobs = jobs;
    pool->count = count;
    pool->taken = pool->done = 0;
    if (count > 1)
        pthread_cond_broadcast(&pool->has_work);
    work_while_any(pool);
    while (pool->done < count)
        pthread_cond_wait(&pool->all_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

Pool *pool_create(uint32_t threads)
{
    if (threads < 2)
        return NULL;
    Pool *pool = NEW(Pool);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->all_done, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (uint32_t i = 1; i < threads; i++) {
        pthread_t thread;
        if (pthread_create(&thread, &attributes, serve_pool, pool) == 0)
            ARRAY_PUSH(pool->threads, thread);
    }
    pthread_attr_destroy(&attributes);
    return pool;
}

JobRunner pool_runner(Pool *pool)
{
    return (JobRunner){pool, pool ? run_jobs : NULL};
}

void pool_free(Pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    ARRAY_EACH (thread, pool->threads)
        pthread_join(*thread, NULL);
    ARRAY_FREE(pool->threads);
    pthread_cond_destroy(&pool->has_work);
    pthread_cond_destroy(&pool->all_done);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
