'use client'

export * from '../leva/use-technique-controls.js'
